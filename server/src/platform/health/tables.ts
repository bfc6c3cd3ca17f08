import {
  boolean,
  doublePrecision,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { instant } from '../../core/db/columns';
import { releaseId } from '../releases/tables';

// Reports are only ever added up, so no number of them can fill the database.

export const releaseVisits = pgTable('release_visits', {
  releaseId: releaseId().primaryKey(),
  count: integer().notNull(),
});

/** A histogram: how many samples had each rounded value. */
export const releaseVitals = pgTable(
  'release_vitals',
  {
    releaseId: releaseId(),
    name: text({ enum: ['LCP', 'INP', 'CLS'] }).notNull(),
    value: doublePrecision().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.releaseId, table.name, table.value] })],
);

export const releaseErrors = pgTable(
  'release_errors',
  {
    releaseId: releaseId(),
    fingerprint: text().notNull(),
    kind: text({ enum: ['uncaught', 'rejection', 'crash'] }).notNull(),
    message: text().notNull(),
    stack: json().$type<string[]>().notNull(),
    count: integer().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.releaseId, table.fingerprint] })],
);

/** One row for each signed-in user who ran a release. Nothing ties it to an error or an account. */
export const releaseUsers = pgTable(
  'release_users',
  {
    releaseId: releaseId(),
    mark: text().notNull(),
    /** Rounded down to the day, so that it matches no other record's time. */
    seenOn: instant().notNull(),
    /** The start of the partial release during which they last ran it, or null for none. */
    trial: instant(),
    hasFailed: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.releaseId, table.mark] })],
);
