import { sql } from 'drizzle-orm';
import { boolean, check, date, pgTable, text } from 'drizzle-orm/pg-core';

export const clubSettings = pgTable(
  'club_settings',
  {
    singleton: boolean().primaryKey().default(true),
    communityUrl: text(),
    gamesUrl: text(),
    donationUrl: text(),
    repositoryUrl: text(),
    termsUrl: text(),
    madeBy: text(),
    seasonName: text(),
    seasonEndsOn: date(),
  },
  (table) => [check('club_settings_one_row', sql`${table.singleton}`)],
);
