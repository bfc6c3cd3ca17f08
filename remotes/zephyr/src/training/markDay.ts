import { addDays, daysBetween, formatDay } from '@guildhall/rules/common/calendar';
import {
  type BookingDay,
  type DayRefusal,
  lastBookableDay,
  refuseDay,
} from '@guildhall/rules/zephyr/booking';
import type { DayMark } from '@guildhall/ui/calendar';

const YOURS = { text: 'Yours', tone: 'accent' } as const;

const refusalMarks: Partial<Record<DayRefusal['code'], Omit<DayMark, 'label'>>> = {
  past_date: { text: 'Day passed', tone: 'neutral' },
  no_training: { text: 'Closed', tone: 'neutral' },
  already_reserved: YOURS,
  week_full: { text: 'Week full', tone: 'neutral' },
};

/** The shortest thing there is to say about a training day. Without equipment, it is not "Full". */
export function markDay(
  day: BookingDay,
  equipment: { amount_left: number }[],
  isOwn = false,
): DayMark | null {
  const refusal = refuseDay(day);
  if (isOwn && refusal?.code !== 'past_date') {
    return { ...YOURS, label: 'You already have a reservation on this date' };
  }
  if (refusal?.code === 'too_far_ahead') {
    return { text: describeWait(day), label: refusal.message, tone: 'neutral' };
  }
  const mark = refusal && refusalMarks[refusal.code];
  if (mark) return { ...mark, label: refusal.message };
  if (equipment.length === 0) return null;

  const left = equipment.reduce((sum, { amount_left }) => sum + amount_left, 0);
  if (left <= 0) return { text: 'Full', label: 'Fully booked', tone: 'danger' };
  return { text: `${left} left`, label: `${left} left`, tone: 'success' };
}

/** A weekday names the day on which booking opens, if that is less than a week away. */
function describeWait({ rules, roles, today, date }: BookingDay): string {
  const wait = daysBetween(lastBookableDay(rules, roles, today) ?? date, date);
  return wait < 7 ? `Opens ${formatDay(addDays(today, wait), { weekday: 'short' })}` : 'Not yet';
}
