import { pgTable, text } from 'drizzle-orm/pg-core';
import { ownerId } from '../../../platform/accounts/tables';

export const calendarFeeds = pgTable('calendar_feeds', {
  userId: ownerId().primaryKey(),
  /** Kept readable, so that its owner can copy the address again for another device. */
  token: text().notNull().unique(),
});
