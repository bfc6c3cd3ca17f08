import { addDays, instantAt } from '@guildhall/rules/common/calendar';
import { levelAt } from '@guildhall/rules/pokebot/levels';
import { AVATAR_COUNT } from '@guildhall/rules/pokebot/partner';
import { ATTEMPTS, GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { eq } from 'drizzle-orm';
import { MINUTE, today } from '../../core/clock';
import { pick } from '../../core/random';
import type { User } from '../../platform/accounts/user';
import { saveClubSettings } from '../../platform/club/settings';
import type { Context } from '../../platform/plugin/context';
import type { DemoClub } from '../../platform/plugin/feature';
import { allNatures } from './data/dex';
import { currentRound } from './games/currentRound';
import { dailyRound, guessInDaily } from './games/dailyRound';
import { makeGuess } from './games/makeGuess';
import { ruleSets } from './games/rules/ruleSets';
import { wearAvatar } from './partner/appearance';
import { requirePartner } from './partner/findPartner';
import { grantXp } from './partner/grantXp';
import { type Individual, partners } from './partner/tables';
import { currentRaid } from './raid/currentRaid';
import { attack } from './raid/raidHandlers';
import { attackOn } from './raid/strength';
import { adopt } from './seasons/choosing';
import { finishSeason } from './seasons/finishSeason';

/** For the five sample accounts after the newcomer, then the regulars. The Eevee is ready to evolve. */
const PARTNERS: { dex: number; xp: number; nickname?: string; shiny?: boolean }[] = [
  { dex: 418, xp: 1450, nickname: 'Paddles' },
  { dex: 447, xp: 2300 },
  { dex: 133, xp: 4200, nickname: 'Biscuit' },
  { dex: 1, xp: 3100 },
  { dex: 172, xp: 480, nickname: 'Sparky' },
  { dex: 4, xp: 5200, nickname: 'Ember' },
  { dex: 175, xp: 1900 },
  { dex: 443, xp: 3900 },
  { dex: 255, xp: 2700, nickname: 'Any Percent' },
  { dex: 7, xp: 1100 },
  { dex: 163, xp: 650 },
  { dex: 570, xp: 4400, shiny: true },
  { dex: 446, xp: 260 },
  { dex: 393, xp: 90 },
  { dex: 54, xp: 0 },
];

/** One round a day, oldest first, by how many guesses it took. Wordle's fill more than a page. */
const PAST_ROUNDS: Record<Game, (number | 'failed')[]> = {
  wordle: [3, 2, 4, 3, 2, 3, 'failed', 4, 3, 5],
  footprint: [3, 'failed', 2, 4],
  cries: [4, 'failed', 3, 5],
};

const OPEN_ROUND_GUESSES = 2;
/** How many guesses each of some regulars took in today's daily rounds. */
const DAILY_GUESSES = [3, 2, 4, 3];
const DAILY_STREAK = 3;
const RAIDERS = 5;

function daysAgo({ context }: DemoClub, days: number): Date {
  return instantAt(addDays(today(context), -days), '12:00', context.settings.timeZone);
}

async function seedPartners(demo: DemoClub, players: User[]): Promise<void> {
  const { context, samples } = demo;
  const firstSeason = demo.at(daysAgo(demo, 40));
  const owned = PARTNERS.flatMap((partner, index) => {
    const userId = players[index]?.id;
    return userId ? [{ ...partner, userId }] : [];
  });

  for (const { userId, dex, shiny = false } of owned) {
    const gender = userId % 2 ? 'female' : 'male';
    const individual: Individual = {
      dex,
      shiny,
      gender,
      nature: pick(context.random, allNatures()).name,
    };
    await adopt(firstSeason, { userId, season: 1 }, individual);
    await wearAvatar(firstSeason, { ...individual, userId }, 1 + (userId % AVATAR_COUNT));
    await grantXp(firstSeason, [userId], 10 * context.random.below(600));
  }

  const secondSeason = demo.at(daysAgo(demo, 21));
  await saveClubSettings(secondSeason, { season_name: 'Pre-Season' });
  const { new_season: season } = await finishSeason(secondSeason, samples.admin);
  await saveClubSettings(secondSeason, {
    season_name: 'Guild Cup',
    season_ends_on: addDays(today(context), 45),
  });
  for (const { userId, xp, nickname } of owned) {
    await context.db.update(partners).set({ season, nickname }).where(eq(partners.userId, userId));
    await grantXp(secondSeason, [userId], xp);
  }
}

/** Each player in turn guesses wrong, but for the last one of a solved round. */
async function playRound(
  game: Game,
  players: User[],
  solve: boolean,
  at: (turn: number) => Context,
): Promise<void> {
  const context = at(0);
  const rules = ruleSets[game];
  const { answer } = await currentRound(context, game);
  let wrong = (await rules.candidates(context))
    .map((one) => one.answer)
    .filter((one) => one !== answer);

  for (const [turn, player] of players.entries()) {
    const guess = solve && turn === players.length - 1 ? answer : pick(context.random, wrong);
    wrong = wrong.filter((one) => one !== guess);
    await makeGuess(at(turn + 1), player, { game, typed: rules.reveal(guess).name });
  }
}

async function seedGame(demo: DemoClub, game: Game, players: User[]): Promise<void> {
  const past = PAST_ROUNDS[game];
  for (const [index, outcome] of past.entries()) {
    const noon = daysAgo(demo, past.length - index).getTime();
    const count = outcome === 'failed' ? ATTEMPTS[game] : outcome;
    // The sample member plays every day, and so has a streak to keep up.
    const others = players.filter((player) => player !== demo.samples.member);
    const guessers = others.splice(demo.context.random.below(others.length - count + 2), count - 1);
    guessers.splice(demo.context.random.below(count), 0, demo.samples.member);
    await playRound(game, guessers, outcome !== 'failed', (turn) =>
      demo.at(new Date(noon + turn * 17 * MINUTE)),
    );
  }
  // Only regulars have guessed today, so every sample account still can.
  await playRound(game, demo.regulars.slice(0, OPEN_ROUND_GUESSES), false, () => demo.context);
}

async function solveDaily(
  context: Context,
  game: Game,
  player: User,
  count: number,
): Promise<void> {
  const rules = ruleSets[game];
  const round = await dailyRound(context, game);
  const wrong = (await rules.candidates(context)).filter(({ answer }) => answer !== round.answer);
  for (const { answer } of [...wrong.slice(0, count - 1), round]) {
    await guessInDaily(context, player, round, rules.reveal(answer).name);
  }
}

/** The sample accounts have today's rounds and attack left, and the member a streak to keep up. */
async function seedDailyPlay(demo: DemoClub): Promise<void> {
  const { context, samples, regulars } = demo;
  for (let days = DAILY_STREAK; days > 0; days--) {
    await solveDaily(demo.at(daysAgo(demo, days)), 'wordle', samples.member, 1);
  }
  for (const [index, player] of regulars.slice(0, DAILY_GUESSES.length).entries()) {
    for (const game of GAMES) await solveDaily(context, game, player, DAILY_GUESSES[index] ?? 1);
  }
  for (const player of regulars.slice(0, RAIDERS)) {
    const { dex, hp, maxHp } = await currentRaid(context);
    const { damage } = attackOn(dex, await requirePartner(context, player.id));
    if (hp - damage > maxHp / 2) await attack(context, player);
  }
}

export async function seedPokebot(demo: DemoClub): Promise<void> {
  const { member, captain, moderator, board, admin } = demo.samples;
  const players = [member, captain, moderator, board, admin, ...demo.regulars];
  await seedPartners(demo, players);
  for (const game of GAMES) await seedGame(demo, game, players);
  await seedDailyPlay(demo);

  // These levels are old news, so that nobody's first visit opens with a celebration.
  const { db } = demo.context;
  for (const { userId, experience } of await db.select().from(partners)) {
    await db
      .update(partners)
      .set({ seenLevel: levelAt(experience) })
      .where(eq(partners.userId, userId));
  }
}
