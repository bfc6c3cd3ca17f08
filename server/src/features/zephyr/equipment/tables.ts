import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { id } from '../../../core/db/columns';

export const UNIQUE_NAME = 'equipment_name';

export const equipment = pgTable(
  'equipment',
  {
    id: id(),
    name: text().notNull(),
    amount: integer().notNull(),
    /** Retired equipment stays, because past reservations refer to it. */
    retired: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex(UNIQUE_NAME).on(sql`lower(${table.name})`),
    check('equipment_amount', sql`${table.amount} >= 0`),
  ],
);

export type Equipment = typeof equipment.$inferSelect;
