import { setTimeout } from 'node:timers/promises';
import { and, eq, isNull, lt } from 'drizzle-orm';
import { z } from 'zod';
import { fromNow } from '../../core/clock';
import { conflict } from '../../core/http/failure';
import { hashToken } from '../../core/signing/tokens';
import { checkKey, keyReused } from '../idempotency/repeatable';
import { idempotencyKeys } from '../idempotency/tables';
import type { Context } from '../plugin/context';
import { TIMEOUT_MS, tooSlow } from './callService';

/** A service's answer, as the browser gets it. */
export interface Relayed {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

interface Write {
  service: string;
  userId: number;
  key: string;
  /** What a repeat must match. */
  content: string;
  signal: AbortSignal;
}

const LARGEST_KEPT = 64 * 1024;
const POLL_MS = 100;

const keptAnswer = z.object({
  status: z.number(),
  headers: z.record(z.string(), z.string()),
  body: z.string().nullable(),
});

function toKept({ body, ...rest }: Relayed): z.infer<typeof keptAnswer> {
  return { ...rest, body: body.length > LARGEST_KEPT ? null : body.toString('base64') };
}

function fromKept(answer: unknown): Relayed {
  const { body, ...rest } = keptAnswer.parse(answer);
  if (body === null) throw conflict('already_done', 'This was already saved. Reload to see it.');
  return { ...rest, body: Buffer.from(body, 'base64') };
}

/**
 * Sends a write once per `Idempotency-Key`: a repeat waits for the first, and gets its answer.
 * No transaction may span the call, so a row without an answer is the claim. After a refusal or a
 * silence the key goes to the service again, which alone knows whether it had saved.
 */
export async function writeOnce(
  context: Context,
  { service, userId, key: given, content, signal }: Write,
  send: () => Promise<Relayed>,
): Promise<Relayed> {
  checkKey(given);
  const { db } = context;
  const key = `${service} service ${given}`;
  const requestHash = hashToken(content);
  const thisKey = and(eq(idempotencyKeys.userId, userId), eq(idempotencyKeys.key, key));

  async function claim(): Promise<boolean> {
    const mine = { requestHash, createdAt: context.clock.now() };
    // The instance that held it has died.
    const isAbandoned = and(
      isNull(idempotencyKeys.answer),
      lt(idempotencyKeys.createdAt, fromNow(context, -2 * TIMEOUT_MS)),
    );
    const claimed = await db
      .insert(idempotencyKeys)
      .values({ userId, key, ...mine })
      .onConflictDoUpdate({
        target: [idempotencyKeys.userId, idempotencyKeys.key],
        set: mine,
        setWhere: isAbandoned,
      })
      .returning({ key: idempotencyKeys.key });
    return claimed.length > 0;
  }

  while (!(await claim())) {
    const [first] = await db.select().from(idempotencyKeys).where(thisKey);
    if (first && first.requestHash !== requestHash) throw keyReused();
    if (first?.answer) return fromKept(first.answer);
    if (signal.aborted) throw tooSlow(service);
    await setTimeout(POLL_MS);
  }

  let answer: Relayed | undefined;
  try {
    answer = await send();
    return answer;
  } finally {
    if (answer && answer.status < 300) {
      await db
        .update(idempotencyKeys)
        .set({ answer: toKept(answer) })
        .where(thisKey);
    } else {
      await db.delete(idempotencyKeys).where(thisKey);
    }
  }
}
