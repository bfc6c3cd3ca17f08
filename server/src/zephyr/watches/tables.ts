import { date, index, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { users } from '../../users/tables';

/** Who wants to hear when a place frees up on a day. */
export const dayWatches = pgTable(
  'day_watches',
  {
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    date: date().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.date] }), index().on(table.date)],
);
