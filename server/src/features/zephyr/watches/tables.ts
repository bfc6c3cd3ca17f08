import { date, index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { ownerId } from '../../../platform/accounts/ownerId';

/** Who wants to hear when a place frees up on a day. */
export const dayWatches = pgTable(
  'day_watches',
  {
    userId: ownerId(),
    date: date().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.date] }), index().on(table.date)],
);
