import { levelAt } from '@guildhall/rules/pokebot/levels';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../../core/db/prepared';
import { sharedRead } from '../../../core/db/sharedRead';
import { answerWithJson } from '../../../core/http/answerWithJson';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers } from '../../../platform/plugin/handlers';
import { avatarUrl, spriteUrl } from '../art/sprites';
import { speciesByDex } from '../data/species';
import { lookOf } from '../partner/lookOf';
import { partners } from '../partner/tables';
import { playerName } from '../playerName';
import { RANKING, rank } from './ranking';

const PAGE_SIZE = 50;

// The offset makes PostgreSQL plan each call anew, and a subquery is quicker to plan than a join.
const ownerName = sql`select ${playerName} from ${users} where ${users.id} = ${partners.userId}`;

// One row beyond the page tells whether there is another, without counting everyone.
const pageQuery = prepared('pokebot_leaderboard', (db) =>
  db
    .select({
      username: sql<string>`(${ownerName})`,
      userId: partners.userId,
      dex: partners.dex,
      gender: partners.gender,
      shiny: partners.shiny,
      nickname: partners.nickname,
      avatarId: partners.avatarId,
      experience: partners.experience,
      wins: partners.wins,
      guesses: partners.guesses,
      losses: partners.losses,
    })
    .from(partners)
    .orderBy(...RANKING)
    .limit(PAGE_SIZE + 1)
    .offset(sql.placeholder('offset')),
);

async function pageOf({ db }: Context, userId: number): Promise<number> {
  const ranked = db
    .select({ userId: partners.userId, rank: rank.as('rank') })
    .from(partners)
    .as('ranked');
  const [own] = await db.select().from(ranked).where(eq(ranked.userId, userId));
  return own ? Math.ceil(own.rank / PAGE_SIZE) : 1;
}

const readPage = sharedRead(async (context, page: number) => {
  const offset = (page - 1) * PAGE_SIZE;
  const rows = await pageQuery(context).execute({ offset });
  const entries = rows.slice(0, PAGE_SIZE).map((row, index) => {
    const look = lookOf(row);
    return {
      rank: offset + index + 1,
      username: row.username,
      owner_id: row.userId,
      owned: false,
      pokemon_name: speciesByDex(row.dex).name,
      nick_name: row.nickname,
      pokemon_avatar: avatarUrl(look, row.avatarId),
      sprite: spriteUrl(look),
      is_shiny: row.shiny,
      level: levelAt(row.experience),
      wins: row.wins,
      guesses: row.guesses,
      losses: row.losses,
      experience: row.experience,
    };
  });
  const answer = { leaderboard: entries, page, has_next: rows.length > PAGE_SIZE };
  return { answer, json: JSON.stringify(answer) };
});

export const leaderboardHandlers = {
  async getLeaderboard({ context, reply, user, query }) {
    const page = query.find ? await pageOf(context, user.id) : (query.page ?? 1);
    const { answer, json } = await readPage(context, page);
    const own = answer.leaderboard.find((entry) => entry.owner_id === user.id);
    // Everyone who is not on this page gets the same text.
    if (!own) {
      answerWithJson(reply, json);
      return answer;
    }
    const leaderboard = answer.leaderboard.map((entry) =>
      entry === own ? { ...entry, owned: true } : entry,
    );
    return { ...answer, leaderboard };
  },
} satisfies Handlers;
