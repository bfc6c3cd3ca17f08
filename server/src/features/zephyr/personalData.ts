import { FORMER_MEMBER } from '@guildhall/rules/common/names';
import { textLength } from '@guildhall/rules/common/text';
import { and, eq, inArray, type SQLWrapper, sql } from 'drizzle-orm';
import type { User } from '../../platform/accounts/user';
import { auditEntries } from '../../platform/audit/tables';
import { idempotencyKeys } from '../../platform/idempotency/tables';
import { publishChange } from '../../platform/live/publishChange';
import { notifications } from '../../platform/notifications/tables';
import type { Context } from '../../platform/plugin/context';
import { calendarFeeds } from './calendars/tables';
import { exportSignUps, leaveEvents } from './events/personalData';
import { giveUp } from './reservations/cancel';
import { exportSeats } from './seats/plan';
import { hasMember } from './teams/readTeams';
import { passTeamsOn } from './teams/rosters';
import { teams } from './teams/tables';
import { tokenAccounts, tokenEntries, tokenStarts } from './tokens/tables';
import { findReservations, findUpcoming } from './training/booked';
import { lockAllEquipment } from './training/locks';
import { dayWatches, reservations } from './training/tables';

/** A shorter name would be found inside too many reasons that are not about its bearer. */
const SHORTEST_NAME = 3;

const WITH_REASON = inArray(auditEntries.action, ['tokens.correct', 'reservation.cancel']);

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

async function freeReservations(tx: Context, user: User): Promise<void> {
  const own = eq(reservations.userId, user.id);
  await lockAllEquipment(tx);
  await passTeamsOn(tx, user);
  for (const booked of await findUpcoming(tx, own)) await giveUp(tx, booked, null);

  await publishChange(tx, 'zephyr.reservations');
}

async function forgetOwnReasons(tx: Context, user: User): Promise<void> {
  await tx.db
    .update(reservations)
    .set({ cancellationReason: null })
    .where(eq(reservations.userId, user.id));
  await tx.db
    .update(auditEntries)
    .set({ details: sql`${auditEntries.details} - 'reason'` })
    .where(and(WITH_REASON, eq(auditEntries.subjectId, user.id)));
  // A correction's answer, kept for its retry, is a page of the ledger.
  const { answer } = idempotencyKeys;
  await tx.db
    .update(idempotencyKeys)
    .set({ answer: sql`jsonb_set(${answer}::jsonb, '{entries}', '[]')::json` })
    .where(sql`${answer} -> 'next_grant' is not null`);
}

/** A reason that was given for someone else stays theirs, and loses only this person's names. */
async function forgetMentions({ db }: Context, user: User): Promise<void> {
  const names = [user.name, user.nickname, user.username]
    .flatMap((name) => (name && textLength(name) >= SHORTEST_NAME ? name : []))
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (names.length === 0) return;
  const pattern = `(?<![[:alnum:]])(${names.join('|')})(?![[:alnum:]])`;
  const mentions = (text: SQLWrapper) => sql`${text} ~* ${pattern}`;
  const unnamed = (text: SQLWrapper) =>
    sql`regexp_replace(${text}, ${pattern}, ${FORMER_MEMBER}, 'gi')`;

  const { cancellationReason } = reservations;
  await db
    .update(reservations)
    .set({ cancellationReason: unnamed(cancellationReason) })
    .where(mentions(cancellationReason));
  await db
    .update(tokenEntries)
    .set({ note: unnamed(tokenEntries.note) })
    .where(and(eq(tokenEntries.kind, 'correction'), mentions(tokenEntries.note)));

  const audited = sql`(${auditEntries.details} ->> 'reason')`;
  await db
    .update(auditEntries)
    .set({
      details: sql`jsonb_set(${auditEntries.details}, '{reason}', to_jsonb(${unnamed(audited)}))`,
    })
    .where(and(WITH_REASON, mentions(audited)));

  const told = sql`substring(${notifications.message} from ' Reason: (.*)$')`;
  await db
    .update(notifications)
    .set({ message: sql`left(${notifications.message}, -length(${told})) || ${unnamed(told)}` })
    .where(and(inArray(notifications.topic, ['zephyr', 'reservations']), mentions(told)));
}

/** Passes the user's places on. The rest goes with their row, and past reservations lose their name. */
export async function eraseUser(tx: Context, user: User): Promise<void> {
  await freeReservations(tx, user);
  await leaveEvents(tx, user);
  await forgetOwnReasons(tx, user);
  await forgetMentions(tx, user);
}
