import { FORMER_MEMBER } from '@guildhall/rules/common/names';
import { textLength } from '@guildhall/rules/common/text';
import { and, eq, inArray, type SQLWrapper, sql } from 'drizzle-orm';
import type { User } from '../../platform/accounts/user';
import { auditEntries } from '../../platform/audit/tables';
import { idempotencyKeys } from '../../platform/idempotency/tables';
import { publishChange } from '../../platform/live/publishChange';
import { notifications } from '../../platform/notifications/tables';
import type { Context } from '../../platform/plugin/context';
import { leaveEvents } from './events/personalData';
import { giveUp } from './reservations/cancel';
import { passTeamsOn } from './teams/rosters';
import { tokenEntries } from './tokens/tables';
import { findUpcoming } from './training/booked';
import { lockAllEquipment } from './training/locks';
import { reservations } from './training/tables';

/** A shorter name would be found inside too many reasons that are not about its bearer. */
const SHORTEST_NAME = 3;

const WITH_REASON = inArray(auditEntries.action, ['tokens.correct', 'reservation.cancel']);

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
