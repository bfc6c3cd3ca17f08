import { createHash } from 'node:crypto';
import { addDays, type Day } from '@guildhall/rules/common/calendar';
import { and, eq, getTableColumns, gte, not, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { attendances, events } from '../events/tables';
import { whereLastsUntil } from '../events/timing';
import { findReservations, isTheirs } from '../training/booked';
import { isActive, reservations } from '../training/tables';
import { calendarFeeds } from './tables';
import { type CalendarContents, writeCalendar } from './writeCalendar';

const DAYS_KEPT = 90;

export interface Feed {
  body: string;
  etag: string;
}

/** The club's feed as this instance last built it, and what it was built from. */
const built = new WeakMap<Context['db'], { version: string; feed: Promise<Feed> }>();

async function writeFeed(
  context: Context,
  origin: string,
  contents: CalendarContents,
): Promise<Feed> {
  const body = await writeCalendar(context, origin, contents);
  return { body, etag: `W/"${createHash('sha256').update(body).digest('base64url')}"` };
}

function firstDay(context: Context): Day {
  return addDays(today(context), -DAYS_KEPT);
}

/**
 * Built once for each change to its events, however many ask for it meanwhile. `untilNextCommit`
 * would build it again after every join or guess, and a long feed takes seconds.
 */
export async function clubFeed(context: Context, origin: string): Promise<Feed> {
  const { db, settings } = context;
  const name = `${settings.clubName} events`;
  const isKept = and(whereLastsUntil(firstDay(context)), not(events.draft));
  // Each edit raises an event's revision.
  const revisions = sql`string_agg(${events.id} || ':' || ${events.revision}, ',' order by ${events.id})`;
  const state = await db
    .select({ hash: sql`md5(${revisions})` })
    .from(events)
    .where(isKept);
  const version = JSON.stringify([state, name, origin, settings.timeZone]);
  const last = built.get(db);
  if (last?.version === version) return last.feed;

  const feed = db
    .select()
    .from(events)
    .where(isKept)
    .orderBy(events.date, events.id)
    .then((kept) => writeFeed(context, origin, { name, events: kept }));
  built.set(db, { version, feed });
  feed.catch(() => built.delete(db));
  return feed;
}

export async function privateFeed(context: Context, origin: string, token: string): Promise<Feed> {
  const [feed] = await context.db
    .select()
    .from(calendarFeeds)
    .where(eq(calendarFeeds.token, token));
  if (!feed) throw notFound('unknown_feed', 'This calendar address was revoked, or never existed.');

  const since = firstDay(context);
  const joined = await context.db
    .select(getTableColumns(events))
    .from(attendances)
    .innerJoin(events, eq(events.id, attendances.eventId))
    .where(
      and(eq(attendances.userId, feed.userId), not(attendances.waiting), whereLastsUntil(since)),
    )
    .orderBy(events.date, events.id);
  await releaseNoShows(context);
  const booked = await findReservations(
    context,
    and(isTheirs(feed.userId), isActive, gte(reservations.date, since)),
  );
  const name = `My ${context.settings.clubName}`;
  return writeFeed(context, origin, { name, events: joined, reservations: booked });
}
