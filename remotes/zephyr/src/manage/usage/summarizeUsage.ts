import { type Day, mondayOf } from '@guildhall/rules/common/calendar';

export interface DayOfUse {
  date: Day;
  closed: boolean;
  units: number;
}

interface UsageSummary {
  /** By their Monday. */
  weeks: [Day, DayOfUse[]][];
  /** The units at which a bar is full: the stock, or more if there used to be more. */
  scale: number;
  /** Over the open days so far; null before the first. */
  percentUsed: number | null;
  fullDays: number;
}

export function summarizeUsage(days: DayOfUse[], stock: number, today: Day): UsageSummary {
  const weeks = new Map<Day, DayOfUse[]>();
  for (const day of days) {
    const monday = mondayOf(day.date);
    weeks.set(monday, [...(weeks.get(monday) ?? []), day]);
  }
  const scale = Math.max(1, stock, ...days.map(({ units }) => units));
  const held = days.filter((day) => !day.closed && day.date <= today);
  const used = held.reduce((sum, { units }) => sum + units, 0);
  return {
    weeks: [...weeks],
    scale,
    percentUsed: held.length > 0 ? Math.round((100 * used) / (held.length * scale)) : null,
    fullDays: days.filter(({ units }) => units === scale).length,
  };
}
