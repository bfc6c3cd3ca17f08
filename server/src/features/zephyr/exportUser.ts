import { eq } from 'drizzle-orm';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import { calendarFeeds } from './calendars/tables';
import { exportSignUps } from './events/personalData';
import { exportSeats } from './seats/plan';
import { hasMember } from './teams/readTeams';
import { teams } from './teams/tables';
import { tokenAccounts, tokenEntries, tokenStarts } from './tokens/tables';
import { findReservations } from './training/booked';
import { dayWatches, reservations } from './training/tables';

export async function exportUser(context: Context, user: User): Promise<Record<string, unknown>> {
  const { db } = context;
  const booked = await findReservations(context, eq(reservations.userId, user.id));
  const watches = await db.select().from(dayWatches).where(eq(dayWatches.userId, user.id));
  const [account] = await db.select().from(tokenAccounts).where(eq(tokenAccounts.userId, user.id));
  const starts = await db.$count(tokenStarts, eq(tokenStarts.fingerprint, user.fingerprint));
  return {
    events: await exportSignUps(context, user),
    seats: await exportSeats(context, user),
    reservations: booked.map(({ holder: _, ...reservation }) => reservation),
    teams: await db
      .select({ name: teams.name, isCaptain: eq(teams.captainId, user.id) })
      .from(teams)
      .where(hasMember(user.id)),
    tokenAccount: account ?? null,
    hadStartingTokens: starts > 0,
    tokenLedger: await db
      .select()
      .from(tokenEntries)
      .where(eq(tokenEntries.userId, user.id))
      .orderBy(tokenEntries.id),
    watchedDays: watches.map(({ date, equipmentIds }) => ({ date, equipmentIds })),
    hasCalendarFeed: (await db.$count(calendarFeeds, eq(calendarFeeds.userId, user.id))) > 0,
  };
}
