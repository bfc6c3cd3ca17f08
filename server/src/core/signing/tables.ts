import { pgTable, text } from 'drizzle-orm/pg-core';

/** What the server settles at its first start: its keys, and the club's zone. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
});
