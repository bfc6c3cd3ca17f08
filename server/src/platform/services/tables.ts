import { pgTable, text } from 'drizzle-orm/pg-core';

/** A team's own server, which answers for `/v1/services/NAME/*`. */
export const services = pgTable('services', {
  /** Its remote's name. */
  name: text().primaryKey(),
  /** Without a trailing slash. */
  url: text().notNull(),
});
