import { asc, desc, eq, getTableColumns, sql } from 'drizzle-orm';
import { prepared } from '../../../core/db/queries';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { partners } from '../partner/tables';
import { playerName } from '../playerName';

/** Most XP first. A tie goes to whoever got there first. */
const RANKING = [
  desc(partners.experience),
  asc(partners.experienceReachedAt),
  asc(partners.userId),
];

export const rank = sql`row_number() over (order by ${sql.join(RANKING, sql`, `)})`.mapWith(Number);

const places = prepared((db) => {
  // The places are chosen first, so that no name is looked up for those that are skipped.
  const chosen = db
    .select({ ...getTableColumns(partners), rank: rank.as('rank') })
    .from(partners)
    .orderBy(...RANKING)
    .limit(sql.placeholder('count'))
    .offset(sql.placeholder('skipped'))
    .as('chosen');
  return db
    .select({
      rank: chosen.rank,
      username: playerName,
      userId: chosen.userId,
      dex: chosen.dex,
      gender: chosen.gender,
      shiny: chosen.shiny,
      nickname: chosen.nickname,
      avatarId: chosen.avatarId,
      experience: chosen.experience,
      wins: chosen.wins,
      guesses: chosen.guesses,
      losses: chosen.losses,
    })
    .from(chosen)
    .innerJoin(users, eq(users.id, chosen.userId))
    .orderBy(chosen.rank);
});

type Places = ReturnType<ReturnType<typeof places>['execute']>;

/** The first rank is 1. */
export function readPlaces({ db }: Context, firstRank: number, count: number): Places {
  return places(db).execute({ skipped: firstRank - 1, count });
}

/** Undefined for someone without a partner. */
export async function rankOf({ db }: Context, userId: number): Promise<number | undefined> {
  const ranked = db
    .select({ userId: partners.userId, rank: rank.as('rank') })
    .from(partners)
    .as('ranked');
  // The limit ends the counting at their row.
  const [own] = await db.select().from(ranked).where(eq(ranked.userId, userId)).limit(1);
  return own?.rank;
}
