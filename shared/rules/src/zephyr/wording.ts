import { addDays, formatDay } from '../common/calendar';
import { counted } from '../common/counted';
import { type AnyRules, inWeekOrder, type SlotDraft, type TokenRules } from './clubRules';
import { formatHours } from './hours';

const A_SUNDAY = '2024-01-07';
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** Monday is 1. Numbers beyond the week wrap round. */
export function weekdayName(weekday: number): string {
  return formatDay(addDays(A_SUNDAY, weekday), { weekday: 'long' });
}

export function listed(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

export function trainingWeekdays({ slots }: AnyRules): number[] {
  return [...new Set(inWeekOrder(slots).map((slot) => slot.weekday))];
}

/** `Monday and Friday (18:00–20:00, 20:00–22:00)`. Empty for a club that has no slots. */
export function describeWeek(rules: AnyRules): string {
  const days = trainingWeekdays(rules).map((weekday) => {
    const slots = inWeekOrder(rules.slots).filter((slot) => slot.weekday === weekday);
    const hours = slots.flatMap((slot) => formatHours(slot) ?? []);
    return hours.length > 0
      ? `${weekdayName(weekday)} (${hours.join(', ')})`
      : weekdayName(weekday);
  });
  return listed(days);
}

/** `Friday 18:00–20:00`, or `Friday` for the whole day. */
export function describeSlot(slot: SlotDraft): string {
  return [weekdayName(slot.weekday), formatHours(slot)].filter(Boolean).join(' ');
}

/** `1st`, `15th`. */
export function grantDayNames({ grant_days }: TokenRules): string[] {
  const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
  return [...grant_days]
    .sort((a, b) => a - b)
    .map((day) => `${day}${SUFFIXES[ordinals.select(day)] ?? 'th'}`);
}

/** `one reservation`, `2 reservations`. */
export function spelled(count: number, noun: string): string {
  return count === 1 ? `one ${noun}` : `${count} ${noun}s`;
}

/** `2 to 5 units`, or `5 units` where there is no choice. */
export function unitRange(min: number, max: number): string {
  return min === max ? spelled(min, 'unit') : `${min} to ${max} units`;
}

export function checkInRule({ check_in }: AnyRules): string {
  return `Check in within ${counted(check_in.minutes, 'minute')} of the start, or of reserving if that is later. Otherwise the reservation is released, and counts as a no-show.`;
}
