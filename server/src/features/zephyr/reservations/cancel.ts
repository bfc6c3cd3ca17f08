import { refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { and, eq, type SQL } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { conflict, enforce, forbidden } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { momentOf } from '../events/timing';
import { lockAccount } from '../tokens/account';
import { type Booked, isTheirs, requireReservation, whatAndWhen } from '../training/booked';
import { lockEquipment } from '../training/locks';
import { type CancellationKind, reservations } from '../training/tables';
import { whileWatched } from '../watches/watches';
import { cancelReservations } from './cancelReservations';

/** What a dialog needs to work out a refund by the rule that the server will apply. */
export async function readPayment(
  tx: Context,
  viewer: User,
  id: number,
): Promise<Schemas['Payment']> {
  const isVisible = viewer.isBoard ? undefined : eq(reservations.userId, viewer.id);
  const { userId, tokensPaid } = await requireReservation(
    tx,
    and(eq(reservations.id, id), isVisible),
  );
  const account = userId === null ? null : await lockAccount(tx, userId);
  return { tokens_paid: tokensPaid, balance: account?.balance ?? 0 };
}

async function lockReservation(tx: Context, filter: SQL | undefined): Promise<Booked> {
  await releaseNoShows(tx);
  const found = await requireReservation(tx, filter);
  await lockEquipment(tx, found.equipmentId);

  // Read again: it may have been cancelled while this request waited for the lock.
  const booked = await requireReservation(tx, eq(reservations.id, found.id));
  if (booked.cancelledAt) {
    throw conflict('already_cancelled', 'This reservation was already cancelled.');
  }
  enforce(refuseCancellation(booked, momentOf(tx)));
  return booked;
}

async function release(
  tx: Context,
  booked: Booked,
  kind: CancellationKind,
  reason: string | null,
): Promise<number> {
  await publishChange(tx, 'zephyr.reservations');
  return whileWatched(tx, booked.equipmentId, () => cancelReservations(tx, [booked], kind, reason));
}

/** A cancellation by the holder, who has locked the equipment. Resolves with the tokens refunded. */
export function giveUp(tx: Context, booked: Booked, reason: string | null): Promise<number> {
  return release(tx, booked, booked.date > today(tx) ? 'early' : 'late', reason);
}

/** Resolves with the tokens refunded. */
export async function cancelOwn(
  tx: Context,
  user: User,
  id: number,
  reason: string | null,
): Promise<number> {
  const booked = await lockReservation(tx, and(eq(reservations.id, id), isTheirs(user.id)));
  if (booked.userId === user.id) return giveUp(tx, booked, reason);
  throw forbidden("Only whoever holds a team's reservation, or the board, can cancel it.");
}

/** Resolves with the tokens refunded. */
export async function cancelAsBoard(
  tx: Context,
  actor: User,
  id: number,
  reason: string | null,
): Promise<number> {
  const booked = await lockReservation(tx, eq(reservations.id, id));
  if (booked.userId === actor.id) return giveUp(tx, booked, reason);

  const refunded = await release(tx, booked, 'board', reason);
  await audit(tx, {
    actor,
    action: 'reservation.cancel',
    summary: `Cancelled a reservation of ${whatAndWhen(booked)}`,
    subjectId: booked.userId,
    details: { refunded, reason },
  });
  return refunded;
}
