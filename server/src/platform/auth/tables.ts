import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';
import { ownerId } from '../accounts/tables';

export const sessions = pgTable(
  'sessions',
  {
    id: id(),
    userId: ownerId(),
    refreshHash: text().notNull().unique(),
    browser: text(),
    platform: text(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.expiresAt)],
);

export const loginCodes = pgTable('login_codes', {
  codeHash: text().primaryKey(),
  userId: ownerId(),
  browserHash: text().notNull(),
  expiresAt: instant().notNull(),
});
