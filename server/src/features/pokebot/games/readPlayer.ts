import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { type Partner, partners } from '../partner/tables';
import { type DailyGuess, dailyGuesses } from './tables';

interface Player {
  lastGuess: DailyGuess | null;
  partner: Pick<Partner, 'dex' | 'gender' | 'shiny'> | null;
}

/** The user's own part of a game's state. */
export async function readPlayer({ db }: Context, game: Game, userId: number): Promise<Player> {
  const [player] = await db
    .select({
      lastGuess: dailyGuesses,
      partner: { dex: partners.dex, gender: partners.gender, shiny: partners.shiny },
    })
    .from(users)
    .leftJoin(
      dailyGuesses,
      and(eq(dailyGuesses.fingerprint, users.fingerprint), eq(dailyGuesses.game, game)),
    )
    .leftJoin(partners, eq(partners.userId, users.id))
    .where(eq(users.id, userId));
  return player ?? { lastGuess: null, partner: null };
}
