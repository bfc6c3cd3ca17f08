import { integer, timestamp } from 'drizzle-orm/pg-core';

export const id = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Always filled from the context's clock, never by SQL's `now()`. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
