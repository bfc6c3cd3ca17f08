import { sql } from 'drizzle-orm';
import { check, date, index, pgTable, text } from 'drizzle-orm/pg-core';
import { id } from '../../../core/db/columns';

export const closures = pgTable(
  'closures',
  {
    id: id(),
    from: date('first_day').notNull(),
    to: date('last_day').notNull(),
    reason: text().notNull(),
  },
  (table) => [
    index('closures_last_day').on(table.to),
    check('closures_order', sql`${table.from} <= ${table.to}`),
  ],
);

export type Closure = typeof closures.$inferSelect;
