import { addDays, type Day, instantAt } from '@guildhall/rules/common/calendar';
import { today } from '../../core/clock';
import type { Context } from '../../platform/plugin/context';

const EVENING = '18:00';

/** Reminders go out from the evening before: this is today, or from then on tomorrow. */
export function lastDayToRemind(context: Context): Day {
  const day = today(context);
  const isEvening = context.clock.now() >= instantAt(day, EVENING, context.settings.timeZone);
  return isEvening ? addDays(day, 1) : day;
}

/** Someone who signs up this late needs no reminder. */
export function isReminderTime(context: Context, date: Day): boolean {
  return date <= lastDayToRemind(context);
}
