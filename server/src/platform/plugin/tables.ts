import { sql } from 'drizzle-orm';
import { boolean, check, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { ClubSettings } from './feature';

export const clubSettings = pgTable(
  'club_settings',
  {
    singleton: boolean().primaryKey().default(true),
    /** One value for them all, so that an app's setting needs no column. */
    saved: jsonb().$type<ClubSettings>().notNull().default({}),
  },
  (table) => [check('club_settings_one_row', sql`${table.singleton}`)],
);
