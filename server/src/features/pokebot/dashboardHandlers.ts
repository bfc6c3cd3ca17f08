import { dayAt } from '@guildhall/rules/common/calendar';
import { levelProgress } from '@guildhall/rules/pokebot/levels';
import type { Game } from '@guildhall/rules/pokebot/rounds';
import { today } from '../../core/clock';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';
import { spriteUrl } from './art/sprites';
import { speciesByDex } from './data/dex';
import { currentRound } from './games/currentRound';
import { describeDailyStreak, findPlay } from './games/dailyRound';
import { readStreak } from './games/streaks';
import type { DailyPlay, Round } from './games/tables';
import { portraitCreditsUrl } from './media/portraits';
import { lookOf } from './partner/appearance';
import { describePartner } from './partner/describePartner';
import { findPartner } from './partner/findPartner';

type GameToday = Schemas['GameToday'];

async function forEachGame<Value>(
  read: (game: Game) => Promise<Value>,
): Promise<Record<Game, Value>> {
  const [wordle, footprint, cries] = await Promise.all([
    read('wordle'),
    read('footprint'),
    read('cries'),
  ]);
  return { wordle, footprint, cries };
}

function sharedStanding(context: Context, { nextAt }: Round): GameToday['shared'] {
  if (!nextAt) return 'open';
  return dayAt(nextAt, context.settings.timeZone) === today(context) ? 'paused' : 'closed';
}

function dailyStanding({ success, guesses }: DailyPlay): GameToday['daily'] {
  if (success === null) return guesses.length > 0 ? 'started' : 'open';
  return success ? 'solved' : 'failed';
}

async function gameToday(context: Context, user: User, game: Game): Promise<GameToday> {
  const round = await currentRound(context, game);
  const { played_today: hasGuessed } = await readStreak(context, user, game);
  const play = await findPlay(context, user, { game, day: today(context) });
  return {
    shared: hasGuessed ? 'guessed' : sharedStanding(context, round),
    next_game_at: round.nextAt?.toISOString(),
    daily: dailyStanding(play),
    daily_streak: describeDailyStreak(play),
  };
}

export const dashboardHandlers = {
  async getPokebot({ context, user }) {
    const partner = await findPartner(context, user.id);
    if (!partner) return null;
    const pokemon = describePartner(partner);
    const { type1, type2 } = speciesByDex(partner.dex);
    const { earned, needed } = levelProgress(partner.experience);
    const hasLevelledUp = pokemon.level > partner.seenLevel;
    return {
      pokemon,
      pokemon_sprite: spriteUrl(lookOf(partner)),
      current_xp: earned,
      xp_next_level: needed,
      type1,
      type2,
      level_up: hasLevelledUp ? { from: partner.seenLevel, to: pokemon.level } : undefined,
      streaks: await forEachGame((game) => readStreak(context, user, game)),
      avatar_credits: portraitCreditsUrl(context.settings.mediaDir, partner),
    };
  },

  getToday: ({ context, user }) => forEachGame((game) => gameToday(context, user, game)),
} satisfies Handlers;
