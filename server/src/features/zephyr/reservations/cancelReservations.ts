import { refundFor } from '@guildhall/rules/zephyr/cancellation';
import { eq } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { lockAccount, postEntry } from '../tokens/account';
import type { Booked } from '../training/booked';
import { whatAndWhen } from '../training/booked';
import { type CancellationKind, reservations } from '../training/tables';

async function refund(tx: Context, booked: Booked, byBoard: boolean): Promise<number> {
  const { userId, date, tokensPaid } = booked;
  const account = userId !== null && tokensPaid > 0 ? await lockAccount(tx, userId) : null;
  if (!account) return 0;

  const tokens = account.balance;
  const { refunded, lostToCap } = refundFor({
    today: today(tx),
    date,
    tokensPaid,
    tokens,
    byBoard,
  });
  if (refunded + lostToCap === 0) return 0;
  const note = whatAndWhen(booked) + (lostToCap > 0 ? ` (${lostToCap} lost to the cap)` : '');
  await postEntry(tx, { userId: account.userId, kind: 'refund', amount: refunded, note });
  return refunded;
}

async function tellHolder(
  tx: Context,
  booked: Booked,
  refunded: number,
  reason: string | null,
): Promise<void> {
  if (booked.userId === null) return;
  const sentences = [
    `The board cancelled your reservation of ${whatAndWhen(booked)}.`,
    booked.tokensPaid > 0 && `Tokens returned: ${refunded} of ${booked.tokensPaid}.`,
    reason && `Reason: ${reason}`,
  ];
  await notify(tx, {
    to: [booked.userId],
    topic: 'reservations',
    title: 'Reservation cancelled',
    message: sentences.filter(Boolean).join(' '),
    url: '/zephyr/reservations',
    dedupeKey: `reservation-cancelled ${booked.id}`,
  });
}

/**
 * Cancels active reservations that were read while holding their equipment's lock. Resolves with
 * the tokens refunded.
 */
export async function cancelReservations(
  tx: Context,
  cancelled: Booked[],
  kind: CancellationKind,
  reason: string | null,
): Promise<number> {
  const byBoard = kind !== 'early' && kind !== 'late';
  const inLockOrder = [...cancelled].sort((a, b) => (a.userId ?? 0) - (b.userId ?? 0));
  let total = 0;
  for (const booked of inLockOrder) {
    const tokensRefunded = await refund(tx, booked, byBoard);
    await tx.db
      .update(reservations)
      .set({
        cancelledAt: tx.clock.now(),
        cancellation: kind,
        cancellationReason: reason,
        tokensRefunded,
      })
      .where(eq(reservations.id, booked.id));
    if (byBoard) await tellHolder(tx, booked, tokensRefunded, reason);
    total += tokensRefunded;
  }
  return total;
}
