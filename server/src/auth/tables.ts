import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../db/columns';
import { users } from '../users/tables';

const owner = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  {
    id: id(),
    userId: owner(),
    refreshHash: text().notNull().unique(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.expiresAt)],
);

export const loginCodes = pgTable('login_codes', {
  codeHash: text().primaryKey(),
  userId: owner(),
  browserHash: text().notNull(),
  expiresAt: instant().notNull(),
});
