import { index, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../core/db/columns';
import { ownerId } from '../accounts/tables';

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    userId: ownerId(),
    key: text().notNull(),
    requestHash: text().notNull(),
    answer: json(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] }), index().on(table.createdAt)],
);
