import type { Game } from '@guildhall/rules/pokebot/rounds';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../../core/db/columns';
import { ownerId, users } from '../../../platform/accounts/tables';

export type ClueKind = 'footprint' | 'shadow' | 'cry' | 'call';

const clueColumns = () => ({
  game: text().$type<Game>().notNull(),
  /** A word or a dex number. Guesses have the same form, so a solve is plain equality. */
  answer: text().notNull(),
  clueKind: text().$type<ClueKind>(),
  /** Public, and says nothing about the answer. */
  clueId: text().notNull(),
  /** Never sent. Makes this round's clue differ from any other picture or sound of the species. */
  clueSecret: text().notNull(),
});

const progressColumns = () => ({
  attemptsLeft: integer().notNull(),
  success: boolean(),
});

/** What every kind of round has. In a daily one, each player has their own progress. */
const puzzleColumns = () => ({ ...clueColumns(), ...progressColumns() });

export const rounds = pgTable(
  'pokebot_rounds',
  {
    id: id(),
    ...puzzleColumns(),
    /** Counts a game's rounds from 1 without gaps. Being unique, it lets only one next round start. */
    number: integer().notNull(),
    startedAt: instant().notNull(),
    startedOn: date().notNull(),
    numberOfDay: integer().notNull(),
    endedAt: instant(),
    nextAt: instant(),
  },
  (table) => [
    unique('pokebot_rounds_number').on(table.game, table.number),
    unique('pokebot_rounds_clue').on(table.clueId),
    index('pokebot_rounds_failed').on(table.game, table.endedAt).where(sql`not ${table.success}`),
    check('pokebot_rounds_attempts', sql`${table.attemptsLeft} >= 0`),
  ],
);

export type Round = typeof rounds.$inferSelect;

export type Puzzle = Pick<Round, keyof ReturnType<typeof puzzleColumns>>;

export const guesses = pgTable(
  'pokebot_guesses',
  {
    id: id(),
    roundId: integer()
      .notNull()
      .references(() => rounds.id),
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    guess: text().notNull(),
    /** The guesser's partner at the time. */
    sprite: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('pokebot_guesses_once').on(table.roundId, table.guess),
    index('pokebot_guesses_user').on(table.userId),
  ],
);

/** Keyed by fingerprint, so that deleting an account does not renew the day's guess. */
export const dailyGuesses = pgTable(
  'pokebot_daily_guesses',
  {
    fingerprint: text().notNull(),
    game: text().$type<Game>().notNull(),
    day: date().notNull(),
    streak: integer().notNull(),
    bestStreak: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fingerprint, table.game] })],
);

export type DailyGuess = typeof dailyGuesses.$inferSelect;

export const practiceRounds = pgTable(
  'pokebot_practice_rounds',
  {
    id: id(),
    userId: ownerId(),
    ...puzzleColumns(),
    guesses: jsonb().$type<string[]>().notNull(),
  },
  (table) => [
    unique('pokebot_practice_rounds_one').on(table.userId, table.game),
    unique('pokebot_practice_rounds_clue').on(table.clueId),
  ],
);

export type PracticeRound = typeof practiceRounds.$inferSelect;

export const dailyRounds = pgTable(
  'pokebot_daily_rounds',
  { id: id(), ...clueColumns(), day: date().notNull(), number: integer().notNull() },
  (table) => [
    unique('pokebot_daily_rounds_day').on(table.game, table.day),
    unique('pokebot_daily_rounds_clue').on(table.clueId),
  ],
);

export type DailyRound = typeof dailyRounds.$inferSelect;

/** Keyed by fingerprint, so that nobody learns the answer and then plays again as a new account. */
export const dailyPlays = pgTable(
  'pokebot_daily_plays',
  {
    fingerprint: text().notNull(),
    game: text().$type<Game>().notNull(),
    day: date().notNull(),
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    guesses: jsonb().$type<string[]>().notNull(),
    ...progressColumns(),
    finishedAt: instant(),
    /** Days solved in a row. It counts this one once that is solved. */
    streak: integer().notNull(),
    bestStreak: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.fingerprint, table.game, table.day] }),
    index('pokebot_daily_plays_day').on(table.day, table.game),
    index('pokebot_daily_plays_user').on(table.userId),
  ],
);

export type DailyPlay = typeof dailyPlays.$inferSelect;
