import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { users } from '../../users/tables';

export const calendarFeeds = pgTable('calendar_feeds', {
  userId: integer()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  /** Kept readable, so that its owner can copy the address again for another device. */
  token: text().notNull().unique(),
});
