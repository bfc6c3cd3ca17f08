import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { ownerId } from '../../../platform/accounts/ownerId';

export const events = pgTable(
  'events',
  {
    id: id(),
    title: text().notNull(),
    description: text().notNull(),
    date: date().notNull(),
    /** `hh:mm` on the club's clocks. */
    startTime: text(),
    endTime: text(),
    location: text().notNull(),
    formLink: text(),
    isOpenEvent: boolean().notNull(),
    capacity: integer(),
    /** Shared by events that were created as weekly repeats: the id of the first. */
    seriesId: integer(),
    /** Rises with each edit, which tells calendar apps to update their copy. */
    revision: integer().notNull().default(0),
    updatedAt: instant().notNull(),
    confirmedAt: instant(),
  },
  (table) => [
    index().on(table.date),
    index('events_listed').on(table.date).where(sql`${table.confirmedAt} is null`),
    check('events_capacity', sql`${table.capacity} > 0`),
  ],
);

export const attendances = pgTable(
  'attendances',
  {
    /** Also the order of the waitlist. */
    id: id(),
    eventId: integer()
      .notNull()
      .references(() => events.id, { onDelete: 'cascade' }),
    userId: ownerId(),
    waiting: boolean().notNull().default(false),
    reminded: boolean().notNull().default(false),
  },
  (table) => [unique('attendances_once').on(table.eventId, table.userId), index().on(table.userId)],
);

export type ClubEvent = typeof events.$inferSelect;
export type Attendance = typeof attendances.$inferSelect;
