import { sql } from 'drizzle-orm';
import { publishChange, SERVER_TOPIC } from '../live/publishChange';
import type { Context } from '../plugin/context';
import { outboxMessages } from './tables';

export const OUTBOX_TOPIC = `${SERVER_TOPIC}outbox`;

interface OutboundMessage {
  kind: string;
  payload: object;
  /** A second message with the same key is dropped. */
  dedupeKey?: string;
  subject?: string;
  /** Now, if left out. */
  dueAt?: Date;
}

/** Queues messages in their cause's transaction, so that both happen or neither does. */
export async function enqueue(
  tx: Context,
  messages: OutboundMessage | OutboundMessage[],
): Promise<void> {
  const list = [messages].flat();
  if (list.length === 0) return;
  const now = tx.clock.now().toISOString();
  // One parameter holds them all, so that a broadcast to the whole club is a single statement.
  await tx.db.execute(sql`
    insert into ${outboxMessages} (kind, payload, dedupe_key, subject, due_at, created_at)
    select kind, payload, "dedupeKey", subject, coalesce("dueAt", ${now}::timestamptz),
      ${now}::timestamptz
    from jsonb_to_recordset(${JSON.stringify(list)}::text::jsonb)
      as given (kind text, payload jsonb, "dedupeKey" text, subject text, "dueAt" timestamptz)
    on conflict do nothing
  `);
  await publishChange(tx, OUTBOX_TOPIC);
}
