import { refundFor } from '@guildhall/rules/zephyr/cancellation';
import { eq } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { readRules } from '../rules/readRules';
import { lockAccount, postEntry } from '../tokens/account';
import { type Booked, rosterOf, whatAndWhen } from '../training/booked';
import { type CancellationKind, reservations } from '../training/tables';

interface Outcome {
  byBoard: boolean;
  refunded: number;
  reason: string | null;
  usesTokens: boolean;
}

async function refund(tx: Context, booked: Booked, byBoard: boolean, cap: number): Promise<number> {
  const { userId, date, tokensPaid } = booked;
  const account = userId !== null && tokensPaid > 0 ? await lockAccount(tx, userId) : null;
  if (!account) return 0;

  const tokens = account.balance;
  const { refunded, lostToCap } = refundFor({
    today: today(tx),
    date,
    tokensPaid,
    tokens,
    cap,
    byBoard,
  });
  if (refunded + lostToCap === 0) return 0;
  const note = whatAndWhen(booked) + (lostToCap > 0 ? ` (${lostToCap} lost to the cap)` : '');
  await postEntry(tx, { userId: account.userId, kind: 'refund', amount: refunded, note });
  return refunded;
}

/** Only its holder hears about tokens, and nobody is told of what they did themselves. */
async function tell(tx: Context, booked: Booked, outcome: Outcome): Promise<void> {
  const { byBoard, refunded, reason, usesTokens } = outcome;
  const notice = {
    topic: 'reservations',
    title: 'Reservation cancelled',
    url: '/zephyr/reservations',
  } as const;
  const because = byBoard && reason ? ` Reason: ${reason}` : '';
  if (byBoard && booked.userId !== null) {
    const tokens =
      usesTokens && booked.tokensPaid > 0
        ? ` Tokens returned: ${refunded} of ${booked.tokensPaid}.`
        : '';
    await notify(tx, {
      ...notice,
      to: [booked.userId],
      message: `The board cancelled your reservation of ${whatAndWhen(booked)}.${tokens}${because}`,
      dedupeKey: `reservation-cancelled ${booked.id}`,
    });
  }
  await notify(tx, {
    ...notice,
    to: (await rosterOf(tx, booked.teamId)).filter((userId) => userId !== booked.userId),
    message: `${booked.teamName} no longer has ${whatAndWhen(booked)}.${because}`,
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
  const { cap, enabled: usesTokens } = (await readRules(tx)).tokens;
  let total = 0;
  for (const booked of inLockOrder) {
    const tokensRefunded = await refund(tx, booked, byBoard, cap);
    await tx.db
      .update(reservations)
      .set({
        cancelledAt: tx.clock.now(),
        cancellation: kind,
        cancellationReason: reason,
        tokensRefunded,
      })
      .where(eq(reservations.id, booked.id));
    await tell(tx, booked, { byBoard, refunded: tokensRefunded, reason, usesTokens });
    total += tokensRefunded;
  }
  return total;
}
