import type { Game } from '@guildhall/rules/pokebot/rounds';
import { and, eq, sql } from 'drizzle-orm';
import { batchedRead } from '../../../core/db/batchedRead';
import { isAnyOf } from '../../../core/db/isAnyOf';
import { prepared } from '../../../core/db/prepared';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { type Partner, partners } from '../partner/tables';
import { type DailyGuess, dailyGuesses } from './tables';

interface Player {
  lastGuess: DailyGuess | null;
  partner: Pick<Partner, 'dex' | 'gender' | 'shiny'> | null;
}

type PlayerReader = (context: Context, userId: number) => Promise<Player | undefined>;

const playersQuery = prepared('pokebot_players', (db) =>
  db
    .select({
      id: users.id,
      lastGuess: dailyGuesses,
      partner: { dex: partners.dex, gender: partners.gender, shiny: partners.shiny },
    })
    .from(users)
    .leftJoin(
      dailyGuesses,
      and(
        eq(dailyGuesses.fingerprint, users.fingerprint),
        eq(dailyGuesses.game, sql.placeholder('game')),
      ),
    )
    .leftJoin(partners, eq(partners.userId, users.id))
    .where(isAnyOf(users.id, 'ids')),
);

function readerFor(game: Game): PlayerReader {
  return batchedRead((context, ids) => playersQuery(context).execute({ game, ids }));
}

const readers: Record<Game, PlayerReader> = {
  wordle: readerFor('wordle'),
  footprint: readerFor('footprint'),
  cries: readerFor('cries'),
};

/** The user's own part of a game's state. */
export async function readPlayer(context: Context, game: Game, userId: number): Promise<Player> {
  return (await readers[game](context, userId)) ?? { lastGuess: null, partner: null };
}
