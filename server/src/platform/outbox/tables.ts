import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';

export const outboxMessages = pgTable(
  'outbox_messages',
  {
    id: id(),
    kind: text().notNull(),
    payload: jsonb().notNull(),
    dedupeKey: text().unique(),
    /** What the message is about, for looking up how its deliveries went. */
    subject: text(),
    status: text({ enum: ['pending', 'sent', 'failed'] })
      .notNull()
      .default('pending'),
    attempts: integer().notNull().default(0),
    /** When to try next. Claiming a message moves this on, which is its lease. */
    dueAt: instant().notNull(),
    error: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('outbox_messages_due').on(table.dueAt).where(sql`${table.status} = 'pending'`),
    index().on(table.subject),
    index().on(table.createdAt),
  ],
);
