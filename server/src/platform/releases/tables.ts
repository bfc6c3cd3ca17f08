import type { Release } from '@guildhall/sdk/contract';
import { sql } from 'drizzle-orm';
import {
  boolean,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { bytes, id, instant } from '../../core/db/columns';

export const releases = pgTable(
  'releases',
  {
    id: id(),
    remote: text().notNull(),
    version: text().notNull(),
    release: json().$type<Release>().notNull(),
    /** The OpenAPI description that it was built against. */
    api: json().notNull(),
    size: integer().notNull(),
    publishedAt: instant().notNull(),
    /** Null for a build that came with the server. */
    publishedBy: text(),
    /** The team's choice. A remote with no pinned release follows the bundled build. */
    isPinned: boolean().notNull().default(false),
    /** Its place in the line of releases that went live. Being rolled back takes it out. */
    position: integer(),
    lastLiveAt: instant(),
    /** The share of signed-in users that it is for. A halt keeps it, until the team's next choice. */
    percent: integer(),
    partialSince: instant(),
    partialUntil: instant(),
    haltReason: text(),
  },
  (table) => [
    unique().on(table.remote, table.version),
    uniqueIndex('releases_one_pin').on(table.remote).where(sql`${table.isPinned}`),
    uniqueIndex('releases_one_partial').on(table.remote).where(sql`${table.percent} is not null`),
  ],
);

export const releaseId = () =>
  integer()
    .notNull()
    .references(() => releases.id, { onDelete: 'cascade' });

export const releaseFiles = pgTable(
  'release_files',
  {
    releaseId: releaseId(),
    path: text().notNull(),
    integrity: text().notNull(),
    content: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.releaseId, table.path] })],
);

/** One row for each kind of failure, so that reports cannot fill the database. */
export const releaseFailures = pgTable(
  'release_failures',
  {
    releaseId: releaseId(),
    kind: text({ enum: ['load', 'timeout', 'integrity', 'crash'] }).notNull(),
    count: integer().notNull(),
    message: text().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.releaseId, table.kind] })],
);

export const releaseTokens = pgTable('release_tokens', {
  remote: text().primaryKey(),
  hash: text().notNull().unique(),
  createdAt: instant().notNull(),
});

/** The shell's hashed files, which a tab opened before an upgrade may still ask for. */
export const shellAssets = pgTable('shell_assets', {
  path: text().primaryKey(),
  integrity: text().notNull(),
  content: bytes().notNull(),
  replacedAt: instant(),
});
