import { mondayOf } from '@guildhall/rules/common/calendar';
import { trainingDaysBetween } from '@guildhall/rules/zephyr/booking';
import { today } from '../../../core/clock';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { closuresFrom } from '../training/closedDays';
import { readDay, readWeeks } from './readDays';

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
