import type { ClubRules } from '@guildhall/rules/zephyr/clubRules';
import { sql } from 'drizzle-orm';
import { boolean, check, integer, jsonb, pgTable } from 'drizzle-orm/pg-core';

/** Has no row until the board changes something. */
export const trainingRules = pgTable(
  'training_rules',
  {
    singleton: boolean().primaryKey().default(true),
    rules: jsonb().$type<ClubRules>().notNull(),
    /** A new slot never gets the id of one that was removed. */
    lastSlotId: integer().notNull(),
  },
  (table) => [check('training_rules_one_row', sql`${table.singleton}`)],
);
