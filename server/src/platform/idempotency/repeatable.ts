import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import type { Operation } from '../../core/http/description';
import { badRequest, conflict, type Failure } from '../../core/http/failure';
import type { Input } from '../../core/http/readInput';
import { hashToken } from '../../core/signing/tokens';
import type { User } from '../accounts/user';
import type { Exchange } from '../plugin/handlers';
import { idempotencyKeys } from './tables';

const MAX_KEY_LENGTH = 200;

type Handler = (call: Exchange & Input & { user: User | null }) => Promise<unknown>;

export function checkKey(key: string): void {
  if (key.length > 0 && key.length <= MAX_KEY_LENGTH) return;
  throw badRequest('invalid_request', `Idempotency-Key takes 1 to ${MAX_KEY_LENGTH} characters.`);
}

export function keyReused(): Failure {
  return conflict('key_reused', 'This Idempotency-Key was already used for another request.');
}

/**
 * Runs the handler in one transaction with its `Idempotency-Key`, so a repeat gets the first answer
 * and does nothing. A refusal rolls the key back with the rest, so that it can be tried again.
 */
function oncePerKey(handler: Handler): Handler {
  return async (call) => {
    const { context, request, user } = call;
    const key = request.headers['idempotency-key'];
    if (typeof key !== 'string' || !user) return handler(call);
    checkKey(key);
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
        const answer = await handler({ ...call, context: tx });
        await tx.db.update(idempotencyKeys).set({ answer }).where(thisKey);
        return answer;
      }

      const first = onlyRow(await tx.db.select().from(idempotencyKeys).where(thisKey));
      if (first.requestHash !== requestHash) throw keyReused();
      return first.answer;
    });
  };
}

/** Calls that are open to visitors sign in and out, and have no user to keep a key for. */
function takesKey({ method, access, responses, callsOut }: Operation): boolean {
  const answersJson = 'application/json' in (responses[200] ?? {});
  return method !== 'GET' && access !== 'visitor' && answersJson && !callsOut;
}

/** Makes every write safe to repeat, with nothing for its handler to do. */
export function repeatable(
  handlers: Record<string, Handler>,
  operations: Operation[],
): Record<string, Handler> {
  const writes = new Set(operations.filter(takesKey).map(({ id }) => id));
  return Object.fromEntries(
    Object.entries(handlers).map(([id, run]) => [id, writes.has(id) ? oncePerKey(run) : run]),
  );
}
