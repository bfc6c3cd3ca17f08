import { levelAt } from '@guildhall/rules/pokebot/levels';
import { eq } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { avatarUrl, spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { lookOf } from '../partner/appearance';
import { partners } from '../partner/tables';
import { playerName } from '../playerName';
import { RANKING, rank } from './ranking';

const PAGE_SIZE = 50;

async function pageOf({ db }: Context, userId: number): Promise<number> {
  const ranked = db
    .select({ userId: partners.userId, rank: rank.as('rank') })
    .from(partners)
    .as('ranked');
  const [own] = await db.select().from(ranked).where(eq(ranked.userId, userId));
  return own ? Math.ceil(own.rank / PAGE_SIZE) : 1;
}

export const leaderboardHandlers = {
  async getLeaderboard({ context, user, query }) {
    const page = query.find ? await pageOf(context, user.id) : (query.page ?? 1);
    const offset = (page - 1) * PAGE_SIZE;
    // One row beyond the page tells whether there is another, without counting everyone.
    const rows = await context.db
      .select({ partner: partners, username: playerName })
      .from(partners)
      .innerJoin(users, eq(users.id, partners.userId))
      .orderBy(...RANKING)
      .limit(PAGE_SIZE + 1)
      .offset(offset);

    const leaderboard = rows.slice(0, PAGE_SIZE).map(({ partner, username }, index) => {
      const look = lookOf(partner);
      return {
        rank: offset + index + 1,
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
