import { addDays, type Day, formatDay } from '@guildhall/rules/common/calendar';
import { EVENT_LIMITS } from '@guildhall/rules/zephyr/events';
import {
  formatTimes,
  hasPassed,
  isSeveralDays,
  type Moment,
  type Timing,
} from '@guildhall/rules/zephyr/span';
import {
  and,
  count,
  gte,
  isNotNull,
  isNull,
  not,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow, prepared } from '../../../core/db/queries';
import type { Context } from '../../../platform/plugin/context';
import { type ClubEvent, events } from './tables';

/** The date from which a query reckons an event's end. */
const lastDate = sql<Day>`coalesce(${events.endDate}, ${events.date})`;

/** An event without times opens its day. */
export const startOrder = sql`${events.date}, coalesce(${events.startTime}, ''), ${events.id}`;

export function momentOf({ clock, settings }: Context): Moment {
  return { now: clock.now(), timeZone: settings.timeZone };
}

/** For a prepared query, which is given `withDrafts`. */
export const isListed = and(
  isNull(events.confirmedAt),
  or(not(events.draft), sql.placeholder('withDrafts')),
);

const listedTimings = prepared((db) => {
  const longAgo = sql.placeholder('longAgo');
  return db
    .select({
      total: count(),
      longOver: sql<number>`count(*) filter (where ${lastDate} < ${longAgo})::int`,
      closeCases: sql<(Timing & { id: number })[]>`coalesce(json_agg(json_build_object(
        'id', ${events.id}, 'date', ${events.date}, 'endDate', ${events.endDate},
        'startTime', ${events.startTime}, 'endTime', ${events.endTime}
      )) filter (where ${lastDate} between ${longAgo} and ${sql.placeholder('today')}), '[]')`,
    })
    .from(events)
    .where(isListed);
});

interface Listing {
  total: number;
  ended: number;
  /** An event whose last date is before this day has certainly passed. */
  longAgo: Day;
  /** The ids of the others that have. */
  justEnded: number[];
}

/** Counts the listed events, and finds those that have passed. The rule itself judges the close cases. */
export async function surveyListed(context: Context, withDrafts: boolean): Promise<Listing> {
  const day = today(context);
  const longAgo = addDays(day, -2);
  const rows = await listedTimings(context.db).execute({ withDrafts, longAgo, today: day });
  const { total, longOver, closeCases } = onlyRow(rows);
  const moment = momentOf(context);
  const justEnded = closeCases.filter((event) => hasPassed(event, moment)).map(({ id }) => id);
  return { total, ended: longOver + justEnded.length, longAgo, justEnded };
}

/** Takes a `Listing`'s two fields, as parameters or as placeholders. */
export function whereEndedBy(longAgo: SQLWrapper, justEnded: SQLWrapper): SQL {
  return sql`(${lastDate} < ${longAgo} or ${events.id} = any(${justEnded}))`;
}

/** A condition for the listed events that have passed. */
export async function whereEnded(context: Context): Promise<SQL> {
  const { longAgo, justEnded } = await surveyListed(context, true);
  return whereEndedBy(sql.param(longAgo), sql.param(justEnded));
}

/** The same for any event, confirmed ones too. */
export async function whereOver(context: Context): Promise<SQL> {
  return sql`(${isNotNull(events.confirmedAt)} or ${await whereEnded(context)})`;
}

/** The bound on the first day lets its index skip the club's history. */
export function whereLastsUntil(day: Day): SQL | undefined {
  return and(gte(events.date, addDays(day, -EVENT_LIMITS.days)), gte(lastDate, day));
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
