import { date, index, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { ownerId } from '../../../platform/accounts/ownerId';

/** Who wants to hear when a place frees up on a day. */
export const dayWatches = pgTable(
  'day_watches',
  {
    userId: ownerId(),
    date: date().notNull(),
    /** What they still wait for. Empty for anything at all. */
    equipmentIds: integer().array().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.userId, table.date] }), index().on(table.date)],
);
