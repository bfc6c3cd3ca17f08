import { isNull, sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { ownerId } from '../../../platform/accounts/ownerId';
import { users } from '../../../platform/accounts/tables';

export const UNIQUE_NAME = 'equipment_name';

export const equipment = pgTable(
  'equipment',
  {
    id: id(),
    name: text().notNull(),
    amount: integer().notNull(),
    /** Retired equipment stays, because past reservations refer to it. */
    retired: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex(UNIQUE_NAME).on(sql`lower(${table.name})`),
    check('equipment_amount', sql`${table.amount} >= 0`),
  ],
);

export type Equipment = typeof equipment.$inferSelect;

export const reservations = pgTable(
  'reservations',
  {
    id: id(),
    /** Null once the holder has deleted their account. The club keeps its usage figures. */
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    equipmentId: integer()
      .notNull()
      .references(() => equipment.id),
    date: date().notNull(),
    amount: integer().notNull(),
    isTeam: boolean().notNull(),
    tokensPaid: integer().notNull(),
    tokensRefunded: integer().notNull().default(0),
    reminded: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    cancelledAt: instant(),
    /** `early` and `late` are the holder's own doing, before the day and on it. */
    cancellation: text({ enum: ['early', 'late', 'board', 'closure', 'stock'] }),
    cancellationReason: text(),
  },
  (table) => [
    uniqueIndex('reservations_one_a_day')
      .on(table.userId, table.date)
      .where(sql`${table.cancelledAt} is null`),
    index().on(table.date, table.equipmentId),
    index().on(table.userId),
    index('reservations_late').on(table.cancelledAt).where(sql`${table.cancellation} = 'late'`),
    check('reservations_amount', sql`${table.amount} > 0`),
    check('reservations_refund', sql`${table.tokensRefunded} between 0 and ${table.tokensPaid}`),
    check(
      'reservations_cancellation',
      sql`(${table.cancelledAt} is null) = (${table.cancellation} is null)`,
    ),
  ],
);

export type Reservation = typeof reservations.$inferSelect;
export type CancellationKind = NonNullable<Reservation['cancellation']>;

export const isActive = isNull(reservations.cancelledAt);

export const closures = pgTable(
  'closures',
  {
    id: id(),
    from: date('first_day').notNull(),
    to: date('last_day').notNull(),
    reason: text().notNull(),
  },
  (table) => [
    index('closures_last_day').on(table.to),
    check('closures_order', sql`${table.from} <= ${table.to}`),
  ],
);

export type Closure = typeof closures.$inferSelect;

/** Who wants to hear when a place frees up on a day. */
export const dayWatches = pgTable(
  'day_watches',
  {
    userId: ownerId(),
    date: date().notNull(),
    /** What they still wait for. Empty for anything at all. */
    equipmentIds: integer().array().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.userId, table.date] }), index().on(table.date)],
);
