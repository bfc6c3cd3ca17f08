import { addDays, type Day, formatDay } from '@guildhall/rules/common/calendar';
import { formatTimes, hasPassed, isSeveralDays, type Moment } from '@guildhall/rules/zephyr/span';
import { and, between, inArray, isNull, lt, type SQL, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import type { Context } from '../../../platform/plugin/context';
import { type ClubEvent, events } from './tables';

/** The date from which a query reckons an event's end. */
export const lastDate = sql<Day>`coalesce(${events.endDate}, ${events.date})`;

/** An event without times opens its day. */
export const startOrder = sql`${events.date}, coalesce(${events.startTime}, ''), ${events.id}`;

export function momentOf({ clock, settings }: Context): Moment {
  return { now: clock.now(), timeZone: settings.timeZone };
}

/** A condition for the listed events that have passed. The rule itself judges the close cases. */
export async function whereEnded(context: Context): Promise<SQL> {
  const day = today(context);
  const longAgo = addDays(day, -2);
  const recent = await context.db
    .select()
    .from(events)
    .where(and(isNull(events.confirmedAt), between(lastDate, longAgo, day)));
  const moment = momentOf(context);
  const ids = recent.filter((event) => hasPassed(event, moment)).map(({ id }) => id);
  return sql`(${lt(lastDate, longAgo)} or ${inArray(events.id, ids)})`;
}

/** The unconfirmed events of a series that come after this one. Its dates may have been moved. */
export function whereLaterInSeries({ id, seriesId, date, startTime }: ClubEvent): SQL {
  return sql`${events.seriesId} = ${seriesId} and ${isNull(events.confirmedAt)}
    and (${startOrder}) > (${date}, ${startTime ?? ''}, ${id})`;
}

function describeWhen(event: ClubEvent): string {
  const on = (day: Day, time: string | null) => [formatDay(day), time].filter(Boolean).join(', ');
  if (!isSeveralDays(event)) return on(event.date, formatTimes(event));
  return `${on(event.date, event.startTime)} to ${on(event.endDate, event.endTime)}`;
}

/** `Friday 30 October, 19:00–22:00 at The Hall` */
export function whenAndWhere(event: ClubEvent): string {
  return `${describeWhen(event)} at ${event.location}`;
}
