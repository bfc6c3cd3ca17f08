import { USERS_PER_PAGE } from '@guildhall/rules/admin/admin';
import { or, type SQL, sql } from 'drizzle-orm';
import { contains } from '../../core/db/queries';
import { choosePage } from '../../core/http/paging';
import { users } from '../../platform/accounts/tables';
import { presentFeatures } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { Call, Schemas } from '../../platform/plugin/handlers';

async function matches(context: Context, search: string): Promise<SQL | undefined> {
  if (!search) return undefined;
  return or(
    contains(users.username, search),
    contains(users.nickname, search),
    contains(users.discordId, search),
    ...(await presentFeatures(context)).map((feature) => feature.matchUsers?.(context, search)),
  );
}

async function readUsers(
  context: Context,
  filter: SQL | undefined,
  offset?: number,
): Promise<Schemas['AdminUser'][]> {
  const everyMatch = context.db
    .select()
    .from(users)
    .where(filter)
    .orderBy(sql`lower(${users.username})`, users.id);
  const rows = await (offset === undefined
    ? everyMatch
    : everyMatch.limit(USERS_PER_PAGE).offset(offset));

  const ids = rows.map(({ id }) => id);
  const shares = await Promise.all(
    (await presentFeatures(context)).map((feature) => feature.describeUsers?.(context, ids)),
  );
  return rows.map((user) => {
    const own: Schemas['AdminUser'] = {
      id: user.id,
      username: user.username,
      nickname: user.nickname,
      discord_id: user.discordId,
      is_board: user.isBoard,
      is_captain: user.isCaptain,
      is_mod: user.isMod,
      is_member: user.isMember,
      // The API promises these fields whether or not an app fills them.
      equipment_tokens: 0,
      rerolls: 0,
      pokebot_pokemon: null,
    };
    return Object.assign(own, ...shares.map((share) => share?.get(user.id)));
  });
}

export async function listUsers(
  context: Context,
  query: Call<'listUsers'>['query'],
): Promise<Schemas['AdminUserList']> {
  const filter = await matches(context, query.search ?? '');
  if (query.page === undefined) return { users: await readUsers(context, filter) };

  const total = await context.db.$count(users);
  const matching = await context.db.$count(users, filter);
  const { offset, ...position } = choosePage(query.page, matching, USERS_PER_PAGE);
  const paging = { ...position, total, matching };
  return { users: await readUsers(context, filter, offset), paging };
}
