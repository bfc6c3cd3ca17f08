import { addDays, addMonths, type Day, dayAt, startOfDay } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { and, between, eq, gte, isNotNull, lt, lte, not, type SQL, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { today } from '../../../core/clock';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { attendances, events, isAttending } from '../events/tables';
import { startOrder, whereOver } from '../events/timing';
import { isActive, reservations } from '../training/tables';

type Tally = Schemas['Tally'];

export interface HeldEvent {
  title: string;
  date: Day;
  signUps: number;
  /** Null until the event is confirmed. */
  came: number | null;
}

interface Records {
  held: HeldEvent[];
  /** Once for each person and month. */
  activity: { month: string; userId: number | null }[];
  arrivals: Day[];
}

/** Published, over, and begun in the period. */
async function whereHeld(context: Context, { from, to }: DayRange): Promise<SQL | undefined> {
  return and(between(events.date, from, to), not(events.draft), await whereOver(context));
}

const hadPlace = and(eq(attendances.eventId, events.id), not(attendances.waiting));

export async function readHeldEvents(context: Context, period: DayRange): Promise<HeldEvent[]> {
  const { db } = context;
  const { title, date, confirmedAt } = events;
  const counts = {
    signUps: sql<number>`(${db.$count(attendances, hadPlace)} + ${events.formerSignUps})::int`,
    came: sql<number>`(${db.$count(attendances, isAttending)} + ${events.formerCame})::int`,
  };
  const rows = await db
    .select({ title, date, confirmedAt, ...counts })
    .from(events)
    .where(await whereHeld(context, period))
    .orderBy(startOrder);
  return rows.map(({ confirmedAt, came, ...event }) => ({ ...event, came: confirmedAt && came }));
}

async function readActivity(context: Context, period: DayRange): Promise<Records['activity']> {
  const { db } = context;
  const { date, userId } = reservations;
  const trained = and(between(date, period.from, period.to), lte(date, today(context)), isActive);
  return union(
    db
      .select({ month: sql<string>`to_char(${date}, 'YYYY-MM')`, userId })
      .from(reservations)
      .where(and(trained, isNotNull(userId))),
    db
      .select({
        month: sql<string>`to_char(${events.date}, 'YYYY-MM')`,
        userId: attendances.userId,
      })
      .from(events)
      .innerJoin(attendances, isAttending)
      .where(await whereHeld(context, period)),
  );
}

async function readArrivals({ db, settings }: Context, { from, to }: DayRange): Promise<Day[]> {
  const { timeZone } = settings;
  const { createdAt, inGuild } = users;
  const [start, end] = [startOfDay(from, timeZone), startOfDay(addDays(to, 1), timeZone)];
  const rows = await db
    .select({ createdAt })
    .from(users)
    .where(and(inGuild, gte(createdAt, start), lt(createdAt, end)));
  return rows.map((row) => dayAt(row.createdAt, timeZone));
}

/** `month` is `yyyy-mm`, or empty for the whole period. */
function tally({ held, activity, arrivals }: Records, month: string): Tally {
  const inMonth = held.filter(({ date }) => date.startsWith(month));
  const confirmed = inMonth.filter(({ came }) => came !== null);
  const active = activity.filter((row) => row.month.startsWith(month));
  return {
    events: inMonth.length,
    unconfirmed: inMonth.length - confirmed.length,
    sign_ups: confirmed.reduce((sum, { signUps }) => sum + signUps, 0),
    came: confirmed.reduce((sum, { came }) => sum + (came ?? 0), 0),
    active_members: new Set(active.map(({ userId }) => userId)).size,
    new_members: arrivals.filter((day) => day.startsWith(month)).length,
  };
}

function monthsOf({ from, to }: DayRange): string[] {
  const months = [];
  for (let month = from.slice(0, 7); `${month}-01` <= to; month = addMonths(month, 1)) {
    months.push(month);
  }
  return months;
}

export async function readFigures(context: Context, period: DayRange): Promise<Schemas['Figures']> {
  const records = {
    held: await readHeldEvents(context, period),
    activity: await readActivity(context, period),
    arrivals: await readArrivals(context, period),
  };
  return {
    total: tally(records, ''),
    months: monthsOf(period).map((month) => ({ month, ...tally(records, month) })),
  };
}
