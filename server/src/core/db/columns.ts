import { customType, integer, timestamp } from 'drizzle-orm/pg-core';

export const id = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Always filled from the context's clock, never by SQL's `now()`. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** PGlite hands back a plain byte array where PostgreSQL's driver gives a Buffer. */
export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (value) => Buffer.from(value),
});
