import { GUESS_XP, SOLVE_XP } from '@guildhall/rules/pokebot/levels';
import { ATTEMPTS, GAME_TITLES, type Game, nextRoundAt } from '@guildhall/rules/pokebot/rounds';
import { eq, sql } from 'drizzle-orm';
import { onlyRow } from '../../../core/db/queries';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import { announce } from '../../../platform/discord/announce';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { lookOf } from '../partner/appearance';
import { requirePartner } from '../partner/findPartner';
import { partnersOf, rewardPlayer } from '../partner/grantXp';
import { partners } from '../partner/tables';
import { playerNameOf } from '../playerName';
import { currentRound } from './currentRound';
import { type Guess, listGuesses } from './listGuesses';
import { type Attempt, attempt, roundOver } from './puzzle';
import { ruleSets } from './rules/ruleSets';
import { spendDailyGuess } from './streaks';
import { guesses, type Round, rounds } from './tables';

interface GuessRequest {
  game: Game;
  typed: string;
  /** The round that the player was looking at, when their client says. */
  roundId?: number;
}

interface MadeGuess {
  answer: string;
  guess: Guess;
  reward: Schemas['GuessReward'];
}

/** A refusal rolls the transaction back, and so costs nothing. */
export async function makeGuess(
  context: Context,
  user: User,
  { game, typed, roundId }: GuessRequest,
): Promise<MadeGuess> {
  const partner = await requirePartner(context, user.id);
  const { id } = await currentRound(context, game);
  if (roundId !== undefined && roundId !== id) throw roundOver();

  return transaction(context, async (tx) => {
    // Simultaneous guesses queue here, and each sees what the one before it left.
    const [round] = await tx.db.select().from(rounds).where(eq(rounds.id, id)).for('update');
    if (round?.success !== null) throw roundOver();

    await spendDailyGuess(tx, user, game);
    const earlier = await listGuesses(tx, [id]);
    const outcome = attempt(
      round,
      typed,
      earlier.map(({ guess }) => guess),
    );
    const stored = await tx.db
      .insert(guesses)
      .values({
        roundId: id,
        userId: user.id,
        guess: outcome.guess,
        sprite: spriteUrl(lookOf(partner)),
        createdAt: tx.clock.now(),
      })
      .returning();
    await advance(tx, round, outcome);

    const guess = { ...onlyRow(stored), username: playerNameOf(user) };
    if (outcome.success === false) await recordLosses(tx, [guess, ...earlier]);
    if (outcome.success) await announceSolve(tx, round, guess);
    const reward = await payForGuess(tx, user.id, outcome.success === true);
    await publishChange(tx, `pokebot.${game}`);
    return { answer: round.answer, guess, reward };
  });
}

async function advance(
  tx: Context,
  round: Round,
  { attemptsLeft, success }: Attempt,
): Promise<void> {
  const at = tx.clock.now();
  const ending =
    success === null
      ? {}
      : { endedAt: at, nextAt: nextRoundAt({ solved: success, at }, tx.settings.timeZone) };
  await tx.db
    .update(rounds)
    .set({ attemptsLeft, success, ...ending })
    .where(eq(rounds.id, round.id));
}

/** One loss each, however many days someone guessed in the round. */
async function recordLosses(tx: Context, all: Guess[]): Promise<void> {
  const userIds = all.flatMap(({ userId }) => userId ?? []);
  await tx.db
    .update(partners)
    .set({ losses: sql`${partners.losses} + 1` })
    .where(partnersOf(tx, userIds));
}

async function payForGuess(
  tx: Context,
  userId: number,
  solved: boolean,
): Promise<Schemas['GuessReward']> {
  const reward = await rewardPlayer(tx, userId, GUESS_XP + (solved ? SOLVE_XP : 0));
  await tx.db
    .update(partners)
    .set({ guesses: sql`${partners.guesses} + 1`, wins: sql`${partners.wins} + ${Number(solved)}` })
    .where(eq(partners.userId, userId));
  return reward;
}

async function announceSolve(tx: Context, round: Round, winner: Guess): Promise<void> {
  const rules = ruleSets[round.game];
  const attempts = ATTEMPTS[round.game];
  const used = attempts - round.attemptsLeft + 1;
  await announce(tx, {
    title: `${GAME_TITLES[round.game]} #${round.number} is solved`,
    message: `${winner.username} found "${rules.reveal(round.answer).name}" on attempt ${used} of ${attempts}. The next round starts in an hour.`,
    url: rules.path,
    dedupeKey: `pokebot.solved:${round.id}`,
  });
}
