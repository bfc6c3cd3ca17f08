import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id } from '../../../core/db/columns';
import { attendances, events } from '../events/tables';

export const seats = pgTable(
  'seats',
  {
    id: id(),
    eventId: integer()
      .notNull()
      .references(() => events.id, { onDelete: 'cascade' }),
    label: text().notNull(),
    x: integer().notNull(),
    y: integer().notNull(),
    blocked: boolean().notNull().default(false),
    /** Its holder's place at the event, so that however they lose that, the seat is free again. */
    attendanceId: integer().references(() => attendances.id, { onDelete: 'set null' }),
  },
  (table) => [
    unique('seats_label').on(table.eventId, table.label),
    unique('seats_position').on(table.eventId, table.y, table.x),
    unique('seats_one_each').on(table.attendanceId),
    check('seats_blocked', sql`not ${table.blocked} or ${table.attendanceId} is null`),
  ],
);
