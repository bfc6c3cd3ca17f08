import type { Hours } from '@guildhall/rules/zephyr/hours';
import { isNull, sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { ownerId, users } from '../../../platform/accounts/tables';
import { teams } from '../teams/tables';

export const UNIQUE_NAME = 'equipment_name';

export const equipment = pgTable(
  'equipment',
  {
    id: id(),
    name: text().notNull(),
    amount: integer().notNull(),
    /** The `clubMinute` from which `amount` holds. What ended before may have used more. */
    amountSince: integer().notNull().default(0),
    /** Retired equipment stays, because past reservations refer to it. */
    retired: boolean().notNull().default(false),
  },
  (table) => [
    uniqueIndex(UNIQUE_NAME).on(sql`lower(${table.name})`),
    check('equipment_amount', sql`${table.amount} >= 0`),
  ],
);

export type Equipment = typeof equipment.$inferSelect;

/** A team's weekly slot for a term. Each of its weeks is a reservation. */
export const standings = pgTable(
  'standing_bookings',
  {
    id: id(),
    teamId: integer()
      .notNull()
      .references(() => teams.id, { onDelete: 'cascade' }),
    equipmentId: integer()
      .notNull()
      .references(() => equipment.id),
    amount: integer().notNull(),
    weekday: integer().notNull(),
    hours: jsonb().$type<Hours>(),
    from: date('first_day').notNull(),
    until: date('last_day').notNull(),
  },
  (table) => [index().on(table.teamId)],
);

// Triggers on this table and on `equipment` refuse whatever would exceed the stock at any moment.
// They are in the migration `club_rules`.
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
    /** As they were when it was made, whatever has become of its slot. Null is the whole day. */
    hours: jsonb().$type<Hours>(),
    /** Null for one that took all of the day's slots. */
    slotId: integer(),
    slotLabel: text(),
    amount: integer().notNull(),
    isTeam: boolean().notNull(),
    teamId: integer().references(() => teams.id, { onDelete: 'set null' }),
    standingId: integer().references(() => standings.id, { onDelete: 'set null' }),
    tokensPaid: integer().notNull(),
    tokensRefunded: integer().notNull().default(0),
    reminded: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    /** When it is released as a no-show. Null once someone has checked in, or if nobody must. */
    checkInBy: instant(),
    checkedInAt: instant(),
    cancelledAt: instant(),
    /** `early` and `late` are the holder's own doing, before the day and on it. */
    cancellation: text({ enum: ['early', 'late', 'board', 'closure', 'stock', 'no_show'] }),
    cancellationReason: text(),
  },
  (table) => [
    index().on(table.date, table.equipmentId),
    index().on(table.userId, table.date),
    index().on(table.teamId),
    index().on(table.standingId),
    index('reservations_awaited')
      .on(table.checkInBy)
      .where(sql`${table.checkInBy} is not null and ${table.cancelledAt} is null`),
    index('reservations_late').on(table.cancelledAt).where(sql`${table.cancellation} = 'late'`),
    index('reservations_no_show')
      .on(table.cancelledAt)
      .where(sql`${table.cancellation} = 'no_show'`),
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
