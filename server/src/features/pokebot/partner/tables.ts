import type { Stats } from '@guildhall/rules/pokebot/partner';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../core/db/columns';
import { ownerId } from '../../../platform/accounts/tables';

export type Gender = 'male' | 'female' | 'genderless';

/** One particular Pokémon of a species. */
export interface Individual {
  dex: number;
  gender: Gender;
  nature: string;
  shiny: boolean;
}

/** Level, stats and training points are not stored: they follow from these columns. */
export const partners = pgTable(
  'pokebot_partners',
  {
    userId: ownerId().primaryKey(),
    dex: integer().notNull(),
    gender: text().$type<Gender>().notNull(),
    nature: text().notNull(),
    shiny: boolean().notNull(),
    nickname: text(),
    avatarId: integer().notNull(),
    chosenAt: instant().notNull(),
    /** The last season for which its owner chose or kept it. */
    season: integer().notNull(),
    experience: integer().notNull(),
    experienceReachedAt: instant().notNull(),
    seenLevel: integer().notNull(),
    pointsSpent: integer().notNull(),
    improvements: jsonb().$type<Partial<Stats>>().notNull(),
    wins: integer().notNull(),
    guesses: integer().notNull(),
    losses: integer().notNull(),
  },
  (table) => [
    index('pokebot_partners_ranking').on(
      table.experience.desc().nullsFirst(),
      table.experienceReachedAt,
      table.userId,
    ),
  ],
);

export type Partner = typeof partners.$inferSelect;

/** What a user was last offered. A row from an earlier season counts as none. */
export const offerSets = pgTable('pokebot_offer_sets', {
  userId: ownerId().primaryKey(),
  season: integer().notNull(),
  offers: jsonb().$type<Individual[]>().notNull(),
  rerolls: integer().notNull(),
});

export type OfferSet = typeof offerSets.$inferSelect;
