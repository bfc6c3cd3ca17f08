import { levelAt } from '@guildhall/rules/pokebot/levels';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { avatarUrl, spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { lookOf } from '../partner/appearance';
import { rankOf, readPlaces } from './ranking';

const PAGE_SIZE = 50;

async function pageOf(context: Context, userId: number): Promise<number> {
  return Math.ceil(((await rankOf(context, userId)) ?? 1) / PAGE_SIZE);
}

export const leaderboardHandlers = {
  async getLeaderboard({ context, user, query }) {
    const page = query.find ? await pageOf(context, user.id) : (query.page ?? 1);
    // One row beyond the page tells whether there is another, without counting everyone.
    const rows = await readPlaces(context, (page - 1) * PAGE_SIZE + 1, PAGE_SIZE + 1);

    const leaderboard = rows.slice(0, PAGE_SIZE).map(({ rank, username, ...partner }) => {
      const look = lookOf(partner);
      return {
        rank,
        username,
        owner_id: partner.userId,
        owned: partner.userId === user.id,
        pokemon_name: speciesByDex(partner.dex).name,
        nick_name: partner.nickname,
        pokemon_avatar: avatarUrl(look, partner.avatarId),
        sprite: spriteUrl(look),
        is_shiny: partner.shiny,
        level: levelAt(partner.experience),
        wins: partner.wins,
        guesses: partner.guesses,
        losses: partner.losses,
        experience: partner.experience,
      };
    });
    return { leaderboard, page, has_next: rows.length > PAGE_SIZE };
  },
} satisfies Handlers;
