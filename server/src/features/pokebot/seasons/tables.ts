import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../core/db/columns';
import { users } from '../../../platform/accounts/tables';
import type { Gender } from '../partner/tables';

/** The running season has no row: it is the one after the last of these. */
export const finishedSeasons = pgTable('pokebot_finished_seasons', {
  number: integer().primaryKey(),
  name: text().notNull(),
  finishedAt: instant().notNull(),
});

export const archivedPartners = pgTable(
  'pokebot_archived_partners',
  {
    season: integer()
      .notNull()
      .references(() => finishedSeasons.number),
    rank: integer().notNull(),
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    dex: integer().notNull(),
    gender: text().$type<Gender>().notNull(),
    nature: text().notNull(),
    shiny: boolean().notNull(),
    nickname: text(),
    experience: integer().notNull(),
    wins: integer().notNull(),
    guesses: integer().notNull(),
    losses: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.season, table.rank] }),
    index('pokebot_archived_partners_user').on(table.userId),
  ],
);
