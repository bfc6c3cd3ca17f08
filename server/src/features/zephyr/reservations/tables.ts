import { isNull, sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { users } from '../../../platform/accounts/tables';
import { equipment } from '../equipment/tables';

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
