import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import type { Context } from '../../platform/plugin/context';
import { currentRound } from './games/currentRound';
import { dailyRound } from './games/dailyRound';
import { listGuesses } from './games/listGuesses';
import { ruleSets } from './games/rules/ruleSets';
import { dailyRounds, practiceRounds, rounds } from './games/tables';
import type { Individual } from './partner/tables';
import { currentRaid } from './raid/currentRaid';
import { raids } from './raid/tables';
import { adopt } from './seasons/choosing';
import { currentSeason } from './seasons/currentSeason';

const BUIZEL: Individual = { dex: 418, gender: 'male', nature: 'Jolly', shiny: false };

/** Gives a user a partner for this season, which gets them past the shell's guard. */
export async function givePartner(
  context: Context,
  user: { id: number },
  traits: Partial<Individual> = {},
): Promise<void> {
  const season = await currentSeason(context);
  await adopt(context, { userId: user.id, season }, { ...BUIZEL, ...traits });
}

/** The shared round's answer, as a player would type it. */
export async function roundAnswer(context: Context, game: Game): Promise<string> {
  const { answer } = await currentRound(context, game);
  return ruleSets[game].reveal(answer).name;
}

/** Makes a word, or a Pokémon's name, the shared round's answer. */
export async function setRoundAnswer(context: Context, game: Game, name: string): Promise<void> {
  const { id } = await currentRound(context, game);
  await context.db
    .update(rounds)
    .set({ answer: ruleSets[game].readGuess(name) })
    .where(eq(rounds.id, id));
}

/** Guesses that the shared round accepts, and that do not solve it. */
export async function wrongGuesses(context: Context, game: Game, count: number): Promise<string[]> {
  const round = await currentRound(context, game);
  const taken = [
    round.answer,
    ...(await listGuesses(context, [round.id])).map(({ guess }) => guess),
  ];
  const candidates = await ruleSets[game].candidates(context);
  return candidates
    .filter(({ answer }) => !taken.includes(answer))
    .slice(0, count)
    .map(({ answer }) => ruleSets[game].reveal(answer).name);
}

/** The answer of the practice round that the user has opened. */
export async function practiceAnswer(
  { db }: Context,
  user: { id: number },
  game: Game,
): Promise<string> {
  const rows = await db
    .select()
    .from(practiceRounds)
    .where(and(eq(practiceRounds.userId, user.id), eq(practiceRounds.game, game)));
  return ruleSets[game].reveal(onlyRow(rows).answer).name;
}

/** Makes a word, or a Pokémon's name, the answer of today's daily round. */
export async function setDailyAnswer(context: Context, game: Game, name: string): Promise<void> {
  const { id } = await dailyRound(context, game);
  await context.db
    .update(dailyRounds)
    .set({ answer: ruleSets[game].readGuess(name) })
    .where(eq(dailyRounds.id, id));
}

/** Puts this Pokémon, at full health, in the place of the week's boss. */
export async function setBoss(context: Context, name: string, hp: number): Promise<void> {
  const { week } = await currentRaid(context);
  const dex = Number(ruleSets.cries.readGuess(name));
  await context.db.update(raids).set({ dex, hp, maxHp: hp }).where(eq(raids.week, week));
}
