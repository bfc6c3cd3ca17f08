import type { Answers, Question } from '@guildhall/rules/zephyr/questions';
import { and, eq, not, sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { ownerId } from '../../../platform/accounts/tables';
import { pictureId } from '../../../platform/pictures/tables';

export const events = pgTable(
  'events',
  {
    id: id(),
    title: text().notNull(),
    description: text().notNull(),
    descriptionFormat: text({ enum: ['text', 'markdown'] })
      .notNull()
      .default('text'),
    /** How a Markdown description begins, as plain text. */
    summary: text(),
    host: text(),
    coverId: pictureId(),
    date: date().notNull(),
    /** The last of several days. */
    endDate: date(),
    /** `hh:mm` on the club's clocks. */
    startTime: text(),
    endTime: text(),
    location: text().notNull(),
    formLink: text(),
    isOpenEvent: boolean().notNull(),
    capacity: integer(),
    questions: jsonb().$type<Question[]>().notNull().default([]),
    draft: boolean().notNull().default(false),
    /** Shared by events that were created as weekly repeats: the id of the first. */
    seriesId: integer(),
    /** Rises with each edit, which tells calendar apps to update their copy. */
    revision: integer().notNull().default(0),
    updatedAt: instant().notNull(),
    confirmedAt: instant(),
    /** For the year's figures: those of a confirmed event who have since deleted their account. */
    formerSignUps: integer().notNull().default(0),
    formerCame: integer().notNull().default(0),
  },
  (table) => [
    index().on(table.date),
    index('events_listed').on(table.date).where(sql`${table.confirmedAt} is null`),
    check('events_capacity', sql`${table.capacity} > 0`),
    check('events_days', sql`${table.endDate} >= ${table.date}`),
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
    answers: jsonb().$type<Answers>().notNull().default({}),
    checkedInAt: instant(),
    /** Had a place, and the event was confirmed without them. */
    absent: boolean().notNull().default(false),
  },
  (table) => [unique('attendances_once').on(table.eventId, table.userId), index().on(table.userId)],
);

/** Joins an event to those who have a place at it, and did not stay away. */
export const isAttending = and(
  eq(attendances.eventId, events.id),
  not(attendances.waiting),
  not(attendances.absent),
);

/** What organisers wrote to an event's attendees. The audit log says who. */
export const eventMessages = pgTable(
  'event_messages',
  {
    id: id(),
    eventId: integer()
      .notNull()
      .references(() => events.id, { onDelete: 'cascade' }),
    text: text().notNull(),
    sentAt: instant().notNull(),
  },
  (table) => [index().on(table.eventId)],
);

export type ClubEvent = typeof events.$inferSelect;
export type Attendance = typeof attendances.$inferSelect;
