import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, smallint, text } from 'drizzle-orm/pg-core';
import { bytes, id, instant } from '../../core/db/columns';
import { users } from '../../platform/accounts/tables';

export const boards = pgTable(
  'place_board',
  {
    singleton: boolean().primaryKey().default(true),
    width: integer().notNull(),
    height: integer().notNull(),
    secondsPerPixel: integer().notNull(),
    maxPixels: integer().notNull(),
    isFrozen: boolean().notNull(),
    /** Rises by one with each change of the picture, and never starts over. */
    version: integer().notNull(),
    /** Up to this version, the history has been thinned. */
    thinnedTo: integer().notNull(),
  },
  (table) => [check('place_board_singleton', sql`${table.singleton}`)],
);

export type Board = Omit<typeof boards.$inferSelect, 'singleton'>;

/**
 * The picture, in rows so that a pixel rewrites little. Each is as long as the widest board, so a
 * new size moves nothing. A missing row is blank.
 */
export const pictureRows = pgTable('place_rows', {
  y: smallint().primaryKey(),
  colors: bytes().notNull(),
});

/** The history. A pixel shows its last placement, and a revert deletes placements. */
export const placements = pgTable(
  'place_placements',
  {
    version: integer().primaryKey(),
    x: smallint().notNull(),
    y: smallint().notNull(),
    color: smallint().notNull(),
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    placedAt: instant().notNull(),
  },
  (table) => [
    index('place_placements_spot').on(table.x, table.y, table.version),
    index('place_placements_user').on(table.userId),
  ],
);

/** Keyed by fingerprint, so that deleting an account refills nothing. A full one needs no row. */
export const allowances = pgTable(
  'place_allowances',
  {
    fingerprint: text().primaryKey(),
    pixels: integer().notNull(),
    since: instant().notNull(),
  },
  (table) => [check('place_allowances_pixels', sql`${table.pixels} >= 0`)],
);

/** Past boards, as the API sends them. They name nobody. */
export const archives = pgTable('place_archives', {
  id: id(),
  name: text().notNull(),
  width: integer().notNull(),
  height: integer().notNull(),
  placements: integer().notNull(),
  artists: integer().notNull(),
  picture: bytes().notNull(),
  timelapse: bytes().notNull(),
  archivedAt: instant().notNull(),
});
