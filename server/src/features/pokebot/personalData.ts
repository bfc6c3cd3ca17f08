import { and, eq, lt } from 'drizzle-orm';
import { today } from '../../core/clock';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import { ruleSets } from './games/rules/ruleSets';
import { dailyGuesses, guesses, practiceRounds, rounds } from './games/tables';
import { describePartner } from './partner/describePartner';
import { findPartner } from './partner/findPartner';
import { describeOffers } from './partner/offers';
import { offerSets } from './partner/tables';
import { archivedPartners } from './seasons/tables';

/** Rounds are named column by column, because their rows hold answers. */
export async function exportUser(context: Context, user: User): Promise<Record<string, unknown>> {
  const { db } = context;
  const partner = await findPartner(context, user.id);
  const offers = await db.select().from(offerSets).where(eq(offerSets.userId, user.id));
  const made = await db
    .select({
      game: rounds.game,
      round: rounds.number,
      guess: guesses.guess,
      at: guesses.createdAt,
    })
    .from(guesses)
    .innerJoin(rounds, eq(rounds.id, guesses.roundId))
    .where(eq(guesses.userId, user.id))
    .orderBy(guesses.id);
  const practice = await db
    .select({ game: practiceRounds.game, guesses: practiceRounds.guesses })
    .from(practiceRounds)
    .where(eq(practiceRounds.userId, user.id));
  const { game, day, streak, bestStreak } = dailyGuesses;

  return {
    pokebot_partner: partner
      ? { ...describePartner(partner), experience: partner.experience, season: partner.season }
      : null,
    pokebot_offers: offers.map(describeOffers),
    pokebot_past_seasons: await db
      .select()
      .from(archivedPartners)
      .where(eq(archivedPartners.userId, user.id)),
    pokebot_guesses: made.map((row) => ({
      ...row,
      guess: ruleSets[row.game].reveal(row.guess).name,
    })),
    pokebot_streaks: await db
      .select({ game, day, streak, bestStreak })
      .from(dailyGuesses)
      .where(eq(dailyGuesses.fingerprint, user.fingerprint)),
    pokebot_practice: practice.map((row) => ({
      game: row.game,
      guesses: row.guesses.map((guess) => ruleSets[row.game].reveal(guess).name),
    })),
  };
}

/**
 * Foreign keys do most of it: the partner, offers and practice go, and guesses and past seasons
 * lose their owner. Only the fact of having guessed today stays, under the fingerprint.
 */
export async function eraseUser(tx: Context, user: User): Promise<void> {
  const isTheirs = eq(dailyGuesses.fingerprint, user.fingerprint);
  await tx.db.delete(dailyGuesses).where(and(isTheirs, lt(dailyGuesses.day, today(tx))));
  await tx.db.update(dailyGuesses).set({ streak: 0, bestStreak: 0 }).where(isTheirs);
  await tx.db
    .update(archivedPartners)
    .set({ nickname: null })
    .where(eq(archivedPartners.userId, user.id));
}
