import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { conflict } from '../../core/http/failure';
import { hashToken } from '../../core/signing/tokens';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { Exchange } from '../plugin/handlers';
import { idempotencyKeys } from './tables';

/**
 * Runs `work` in a transaction, once per `Idempotency-Key`: a repeat gets the first answer, which
 * must be plain JSON. A refusal rolls the key back with the rest, so that it can be tried again.
 */
export function idempotently<Answer>(
  { context, request, user }: Exchange & { user: User },
  work: (tx: Context) => Promise<Answer>,
): Promise<Answer> {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string') return transaction(context, work);

  const requestHash = hashToken(JSON.stringify([request.method, request.url, request.body]));
  const thisKey = and(eq(idempotencyKeys.userId, user.id), eq(idempotencyKeys.key, key));

  return transaction(context, async (tx) => {
    // A simultaneous repeat waits on this insert until the first has committed.
    const [claimed] = await tx.db
      .insert(idempotencyKeys)
      .values({ userId: user.id, key, requestHash, createdAt: tx.clock.now() })
      .onConflictDoNothing()
      .returning({ key: idempotencyKeys.key });
    if (claimed) {
      const answer = await work(tx);
      await tx.db.update(idempotencyKeys).set({ answer }).where(thisKey);
      return answer;
    }

    const first = onlyRow(await tx.db.select().from(idempotencyKeys).where(thisKey));
    if (first.requestHash !== requestHash) {
      throw conflict('key_reused', 'This Idempotency-Key was already used for another request.');
    }
    return first.answer as Answer;
  });
}
