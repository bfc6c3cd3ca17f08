import { addDays, type Day, isDay } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { describeDay } from './describeDay';
import { readSchedule } from './readSchedule';

/** The training days in some weeks, counted from `from`. */
export async function readWeeks(
  context: Context,
  user: User,
  from: Day,
  weeks: number,
): Promise<Schemas['ScheduleDay'][]> {
  const to = addDays(from, weeks * 7 - 1);
  const schedule = await readSchedule(context, user, { from, to });
  const now = today(context);
  // A week at the very edge of the calendar reaches beyond it.
  const days = trainingDaysBetween(from, to).filter(isDay);
  return days.map((date) => describeDay(schedule, user, now, date));
}

export async function readDay(
  context: Context,
  user: User,
  date: Day,
): Promise<Schemas['ScheduleDay']> {
  const schedule = await readSchedule(context, user, { from: date, to: date });
  return describeDay(schedule, user, today(context), date);
}
