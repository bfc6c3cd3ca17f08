import { type Day, isDay } from '@guildhall/rules/common/calendar';
import { DEFAULT_RULES, everyDay, isTrainingDay } from '@guildhall/rules/zephyr/clubRules';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { describeDay } from './describeDay';
import { readSchedule, type Schedule } from './readSchedule';

export type DayView = Required<Schemas['ScheduleDay']>;

async function readCurrent(context: Context, user: User, range: DayRange): Promise<Schedule> {
  await releaseNoShows(context);
  return readSchedule(context, user, range);
}

/** A client that knows no rules takes the default days for training days, unless they are closed. */
function describeForAnyClient(schedule: Schedule, date: Day): DayView {
  const day = describeDay(schedule, date);
  const isDropped = isTrainingDay(DEFAULT_RULES, date) && !isTrainingDay(schedule.rules, date);
  return isDropped
    ? { ...day, closure: day.closure ?? 'The club does not train on this day.' }
    : day;
}

function daysOf({ from, to }: DayRange): Day[] {
  // A week at the very edge of the calendar reaches beyond it.
  return everyDay(from, to).filter(isDay);
}

/** What is free on a day and in each of its slots, and who has booked. */
export async function readDay(context: Context, user: User, date: Day): Promise<DayView> {
  return describeForAnyClient(await readCurrent(context, user, { from: date, to: date }), date);
}

/** The same for each training day that is not closed. */
export async function readOpenDays(
  context: Context,
  user: User,
  range: DayRange,
): Promise<DayView[]> {
  const schedule = await readCurrent(context, user, range);
  return daysOf(range)
    .filter((date) => isTrainingDay(schedule.rules, date))
    .map((date) => describeDay(schedule, date))
    .filter((day) => day.closure === null);
}

/**
 * The training days, and others that hold a reservation. The default days are always among them,
 * because a client that knows no rules finds those by their place in the list.
 */
export async function readScheduleDays(
  context: Context,
  user: User,
  range: DayRange,
): Promise<DayView[]> {
  const schedule = await readCurrent(context, user, range);
  const isListed = (date: Day) =>
    isTrainingDay(schedule.rules, date) ||
    isTrainingDay(DEFAULT_RULES, date) ||
    schedule.places.some((place) => place.date === date);
  return daysOf(range)
    .filter(isListed)
    .map((date) => describeForAnyClient(schedule, date));
}
