import { addDays, type Day, isDay, mondayOf } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { closuresFrom } from '../training/closedDays';
import { describeDay } from './describeDay';
import { readSchedule } from './readSchedule';

const CALENDAR_WEEKS = 5;

type CalendarDay = Schemas['CalendarAvailability']['availability'][string];

function describeCalendarDay({ equipment }: Schemas['ScheduleDay']): CalendarDay {
  const entries = equipment.map(({ id, name, amount_left }) => [name, { id, amount_left }]);
  return { equipment: Object.fromEntries(entries) };
}

export const scheduleHandlers: Handlers = {
  async getDayAvailability({ context, user, query }) {
    const { equipment, closure, watching } = await readDay(context, user, query.date);
    return { equipment, closure, watching };
  },

  async getSchedule({ context, user, query }) {
    const { week = today(context), weeks = 1 } = query;
    return { days: await readWeeks(context, user, mondayOf(week), weeks) };
  },

  async getCalendarAvailability({ context, user }) {
    const days = await readWeeks(context, user, today(context), CALENDAR_WEEKS);
    const open = days.filter((day) => day.closure === null);
    return {
      availability: Object.fromEntries(open.map((day) => [day.date, describeCalendarDay(day)])),
    };
  },

  async listNoTrainingDates({ context }) {
    const closures = await closuresFrom(context, mondayOf(today(context)));
    const dates = new Set(closures.flatMap(({ from, to }) => trainingDaysBetween(from, to)));
    return { dates: [...dates], closures };
  },
};

/** The training days in some weeks, counted from `from`. */
async function readWeeks(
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

async function readDay(context: Context, user: User, date: Day): Promise<Schemas['ScheduleDay']> {
  const schedule = await readSchedule(context, user, { from: date, to: date });
  return describeDay(schedule, user, today(context), date);
}
