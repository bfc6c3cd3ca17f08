import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { users } from '../../../platform/accounts/tables';

export const raids = pgTable(
  'pokebot_raids',
  {
    /** Its Monday. */
    week: date().primaryKey(),
    /** Later than the Monday if nobody came by before. */
    startedOn: date().notNull(),
    dex: integer().notNull(),
    maxHp: integer().notNull(),
    hp: integer().notNull(),
    defeatedOn: date(),
  },
  (table) => [check('pokebot_raids_hp', sql`${table.hp} between 0 and ${table.maxHp}`)],
);

export type Raid = typeof raids.$inferSelect;

/** Keyed by fingerprint, so that deleting an account does not renew the day's attack. */
export const raidAttacks = pgTable(
  'pokebot_raid_attacks',
  {
    fingerprint: text().notNull(),
    day: date().notNull(),
    week: date()
      .notNull()
      .references(() => raids.week),
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    damage: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.fingerprint, table.day] }),
    index('pokebot_raid_attacks_week').on(table.week),
    index('pokebot_raid_attacks_user').on(table.userId),
  ],
);
