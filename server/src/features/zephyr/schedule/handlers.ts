import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { hasEnded, hoursOf } from '@guildhall/rules/zephyr/hours';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { today } from '../../../core/clock';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { momentOf } from '../events/timing';
import { readRules } from '../rules/readRules';
import { closuresFrom } from '../training/closedDays';
import { type DayView, readDay, readOpenDays, readScheduleDays } from './readDays';

const CALENDAR_WEEKS = 5;

type CalendarDay = Schemas['CalendarAvailability']['availability'][string];

function weeksFrom(from: Day, weeks: number): DayRange {
  return { from, to: addDays(from, weeks * 7 - 1) };
}

function describeCalendarDay({ date, equipment, slots }: DayView, moment: Moment): CalendarDay {
  const inSlots = slots
    .filter((slot) => !hasEnded({ date, hours: hoursOf(slot) }, moment))
    .flatMap((slot) => slot.equipment);
  const entries = equipment.map(({ id, name, amount_left }) => {
    const left = inSlots.filter((item) => item.id === id).map((item) => item.amount_left);
    const most_left = slots.length > 0 ? Math.max(0, ...left) : undefined;
    return [name, { id, amount_left, most_left }];
  });
  return { equipment: Object.fromEntries(entries) };
}

export const scheduleHandlers: Handlers = {
  async getDayAvailability({ context, user, query }) {
    const { date: _, ...day } = await readDay(context, user, query.date);
    return day;
  },

  async getSchedule({ context, user, query }) {
    const { week = today(context), weeks = 1 } = query;
    return { days: await readScheduleDays(context, user, weeksFrom(mondayOf(week), weeks)) };
  },

  async getCalendarAvailability({ context, user }) {
    const days = await readOpenDays(context, user, weeksFrom(today(context), CALENDAR_WEEKS));
    const entries = days.map((day) => [day.date, describeCalendarDay(day, momentOf(context))]);
    return { availability: Object.fromEntries(entries) };
  },

  async listNoTrainingDates({ context }) {
    const rules = await readRules(context);
    const closures = await closuresFrom(context, mondayOf(today(context)));
    const dates = new Set(closures.flatMap(({ from, to }) => trainingDaysBetween(rules, from, to)));
    return { dates: [...dates], closures };
  },
};
