import { sql } from 'drizzle-orm';
import { date, index, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { id, instant } from '../../core/db/columns';
import { ownerId } from '../accounts/tables';
import type { Schemas } from '../plugin/handlers';

/** Kept under the fingerprint, so that it waits for someone who deletes their account and returns. */
export const suspensions = pgTable('suspensions', {
  fingerprint: text().primaryKey(),
  reason: text().notNull(),
  since: instant().notNull(),
  /** Its last day. Null lasts until it is lifted. */
  until: date(),
});

export const profileReports = pgTable(
  'profile_reports',
  {
    id: id(),
    subjectId: ownerId(),
    reporterId: ownerId(),
    reason: text().notNull(),
    /** The profile as the reporter saw it, since its owner can change it before a moderator looks. */
    texts: jsonb().$type<Schemas['ProfileText'][]>().notNull(),
    createdAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    uniqueIndex().on(table.subjectId, table.reporterId).where(sql`${table.closedAt} is null`),
    index().on(table.reporterId),
  ],
);
