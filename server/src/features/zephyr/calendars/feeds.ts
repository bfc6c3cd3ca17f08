import { addDays, type Day } from '@guildhall/rules/common/calendar';
import { and, eq, getTableColumns, gte, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { attendances, events } from '../events/tables';
import { findReservations } from '../reservations/findReservations';
import { isActive, reservations } from '../reservations/tables';
import { calendarFeeds } from './tables';
import type { CalendarContents } from './writeCalendar';

const DAYS_KEPT = 90;

function firstDay(context: Context): Day {
  return addDays(today(context), -DAYS_KEPT);
}

export async function clubFeed(context: Context): Promise<CalendarContents> {
  const recent = await context.db
    .select()
    .from(events)
    .where(gte(events.date, firstDay(context)))
    .orderBy(events.date, events.id);
  return { name: `${context.settings.clubName} events`, events: recent };
}

export async function privateFeed(context: Context, token: string): Promise<CalendarContents> {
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
      and(eq(attendances.userId, feed.userId), not(attendances.waiting), gte(events.date, since)),
    )
    .orderBy(events.date, events.id);
  const booked = await findReservations(
    context,
    and(eq(reservations.userId, feed.userId), isActive, gte(reservations.date, since)),
  );
  return { name: `My ${context.settings.clubName}`, events: joined, reservations: booked };
}
