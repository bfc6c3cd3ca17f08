import { and, eq, gt, inArray, lte, min, notInArray, sql } from 'drizzle-orm';
import { DAY, fromNow, MINUTE, SECOND } from '../../core/clock';
import { driverError } from '../../core/db/databaseError';
import { transaction } from '../../core/db/transaction';
import { dormantFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { SendResult } from '../plugin/feature';
import { outboxMessages } from './tables';

type Message = typeof outboxMessages.$inferSelect;

const BATCH_SIZE = 25;
const SEND_TIMEOUT_MS = 10 * SECOND;
const LEASE_MS = MINUTE;
const MAX_ATTEMPTS = 8;

function claim(context: Context): Promise<Message[]> {
  const { id, kind, status, dueAt, attempts } = outboxMessages;
  return transaction(context, async (tx) => {
    // The messages of an app that is off wait with its data.
    const waiting = (await dormantFeatures(tx)).flatMap(({ senders = {} }) => Object.keys(senders));
    const due = await tx.db
      .select({ id })
      .from(outboxMessages)
      .where(and(eq(status, 'pending'), lte(dueAt, tx.clock.now()), notInArray(kind, waiting)))
      .orderBy(dueAt)
      .limit(BATCH_SIZE)
      .for('update', { skipLocked: true });
    if (due.length === 0) return [];
    const ids = due.map((message) => message.id);
    return tx.db
      .update(outboxMessages)
      .set({ dueAt: fromNow(tx, LEASE_MS), attempts: sql`${attempts} + 1` })
      .where(inArray(id, ids))
      .returning();
  });
}

async function send(context: Context, { kind, payload, attempts }: Message): Promise<SendResult> {
  const sender = context.features.find((feature) => feature.senders?.[kind])?.senders?.[kind];
  // During an upgrade, a newer instance may know this kind.
  if (!sender) return { outcome: 'retry', error: `Nothing here sends "${kind}".` };
  try {
    const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
    const isLastAttempt = attempts >= MAX_ATTEMPTS;
    return await sender(context, { payload, signal, attempt: attempts, isLastAttempt });
  } catch (error) {
    return { outcome: 'retry', error: driverError(error).message };
  }
}

function nextState(context: Context, { attempts }: Message, result: SendResult): Partial<Message> {
  if (result.outcome === 'sent') return { status: 'sent', error: null };
  if (result.outcome === 'failed' || attempts >= MAX_ATTEMPTS) {
    return { status: 'failed', error: result.error };
  }
  const waitMs = result.afterMs || MINUTE * 2 ** (attempts - 1);
  return { dueAt: fromNow(context, Math.min(Math.max(waitMs, SECOND), DAY)), error: result.error };
}

async function deliver(context: Context, message: Message): Promise<void> {
  const result = await send(context, message);
  await context.db
    .update(outboxMessages)
    .set(nextState(context, message, result))
    .where(eq(outboxMessages.id, message.id));
}

/** When the next message that is still waiting falls due. */
export async function nextDueAt({ db }: Context, after: Date): Promise<Date | null> {
  const { status, dueAt } = outboxMessages;
  const [next] = await db
    .select({ at: min(dueAt) })
    .from(outboxMessages)
    .where(and(eq(status, 'pending'), gt(dueAt, after)));
  return next?.at ?? null;
}

/** Sends what is due: claim with a lease, commit, send with a time-out, record. */
export async function drainOutbox(context: Context, stop?: AbortSignal): Promise<void> {
  while (!stop?.aborted) {
    const batch = await claim(context);
    if (batch.length === 0) return;
    await Promise.all(batch.map((message) => deliver(context, message)));
  }
}
