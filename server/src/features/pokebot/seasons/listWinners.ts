import { hasScored, levelAt } from '@guildhall/rules/pokebot/levels';
import { and, desc, eq, inArray, lte } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { lookOf } from '../partner/appearance';
import { playerName } from '../playerName';
import { archivedPartners, finishedSeasons } from './tables';

const SEASONS_LISTED = 20;
const PRIZE_PLACES = 3;

export async function listWinners({ db }: Context): Promise<Schemas['PastSeason'][]> {
  const seasons = await db
    .select()
    .from(finishedSeasons)
    .orderBy(desc(finishedSeasons.number))
    .limit(SEASONS_LISTED);
  const numbers = seasons.map(({ number }) => number);
  const winners = await db
    .select({ partner: archivedPartners, username: playerName })
    .from(archivedPartners)
    .leftJoin(users, eq(users.id, archivedPartners.userId))
    .where(and(inArray(archivedPartners.season, numbers), lte(archivedPartners.rank, PRIZE_PLACES)))
    .orderBy(archivedPartners.rank);

  return seasons.map((season) => ({
    season: season.number,
    name: season.name,
    finished_at: season.finishedAt.toISOString(),
    winners: winners
      .filter(({ partner }) => partner.season === season.number && hasScored(partner.experience))
      .map(({ partner, username }) => ({
        rank: partner.rank,
        username,
        pokemon_name: speciesByDex(partner.dex).name,
        nick_name: partner.nickname,
        sprite: spriteUrl(lookOf(partner)),
        level: levelAt(partner.experience),
        experience: partner.experience,
      })),
  }));
}
