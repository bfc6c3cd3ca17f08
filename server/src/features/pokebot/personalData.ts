import { and, eq, isNull, lt } from 'drizzle-orm';
import { today } from '../../core/clock';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { ProfileText } from '../../platform/plugin/feature';
import { ruleSets } from './games/rules/ruleSets';
import { dailyGuesses, dailyPlays, guesses, practiceRounds, rounds } from './games/tables';
import { describePartner } from './partner/describePartner';
import { findPartner } from './partner/findPartner';
import { offerSets, partners } from './partner/tables';
import { raidAttacks } from './raid/tables';
import { describeOffers } from './seasons/offers';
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
  const plays = await db
    .select()
    .from(dailyPlays)
    .where(eq(dailyPlays.userId, user.id))
    .orderBy(dailyPlays.day, dailyPlays.game);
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
    pokebot_daily_rounds: plays.map((play) => ({
      game: play.game,
      day: play.day,
      guesses: play.guesses.map((guess) => ruleSets[play.game].reveal(guess).name),
      success: play.success,
      finished_at: play.finishedAt,
      streak: play.streak,
    })),
    pokebot_raid_attacks: await db
      .select({ day: raidAttacks.day, damage: raidAttacks.damage })
      .from(raidAttacks)
      .where(eq(raidAttacks.userId, user.id))
      .orderBy(raidAttacks.day),
    pokebot_practice: practice.map((row) => ({
      game: row.game,
      guesses: row.guesses.map((guess) => ruleSets[row.game].reveal(guess).name),
    })),
  };
}

/**
 * Foreign keys do most of it: the partner, offers and practice go, and guesses and past seasons
 * lose their owner. Only what they played today stays, under the fingerprint.
 */
export async function eraseUser(tx: Context, user: User): Promise<void> {
  const isTheirs = eq(dailyGuesses.fingerprint, user.fingerprint);
  await tx.db.delete(dailyGuesses).where(and(isTheirs, lt(dailyGuesses.day, today(tx))));
  await tx.db.update(dailyGuesses).set({ streak: 0, bestStreak: 0 }).where(isTheirs);
  for (const table of [dailyPlays, raidAttacks]) {
    await tx.db.delete(table).where(and(eq(table.userId, user.id), lt(table.day, today(tx))));
  }
  await tx.db
    .update(dailyPlays)
    .set({ streak: 0, bestStreak: 0 })
    .where(eq(dailyPlays.userId, user.id));
  await tx.db
    .update(archivedPartners)
    .set({ nickname: null })
    .where(eq(archivedPartners.userId, user.id));
}

/** Once the day of a deletion is over, its rounds and attack have nothing left to guard. */
export async function forgetFormerPlayers(context: Context): Promise<void> {
  for (const table of [dailyPlays, raidAttacks]) {
    await context.db.delete(table).where(and(isNull(table.userId), lt(table.day, today(context))));
  }
}

export const partnerNickname: ProfileText = {
  field: 'partner_nickname',
  label: 'Partner nickname',
  read: async (context, user) => (await findPartner(context, user.id))?.nickname ?? null,
  // Past seasons show their partners' nicknames too.
  async reset({ db }, user) {
    for (const table of [partners, archivedPartners]) {
      await db.update(table).set({ nickname: null }).where(eq(table.userId, user.id));
    }
  },
};
