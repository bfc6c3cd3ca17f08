import { displayName } from '@guildhall/rules/common/names';
import { or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { contains } from '../../core/db/queries';
import { users } from '../../platform/accounts/tables';
import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { Schemas } from '../../platform/plugin/handlers';

/** What `displayName` needs of a user. */
export const nameColumns = {
  username: users.username,
  nickname: users.nickname,
  name: users.name,
  showName: users.showName,
};

/** The same, as arguments of `json_build_object`. */
export const nameFields = sql`
  'username', ${users.username}, 'nickname', ${users.nickname},
  'name', ${users.name}, 'showName', ${users.showName}`;

/** OFFSET keeps this a lookup by key. As a plain join, a long list makes it scan every user. */
export function joinUser(userId: SQLWrapper): SQL {
  return sql`cross join lateral
    (select * from ${users} where ${users.id} = ${userId} offset 0) as ${users}`;
}

const MAX_MATCHES = 10;

/** Shortest usernames first, so that typing one in full always finds it. */
export async function findPeople(
  context: Context,
  viewer: User,
  search: string,
): Promise<Schemas['ZephyrPerson'][]> {
  const matchesUsername = contains(users.username, search);
  const people = await context.db
    .select({ id: users.id, ...nameColumns })
    .from(users)
    .where(or(matchesUsername, contains(users.nickname, search), contains(users.name, search)))
    .orderBy(sql`${matchesUsername} desc`, sql`length(${users.username})`, users.username)
    .limit(MAX_MATCHES);
  return people.map((person) => ({
    user_id: person.id,
    name: displayName(person, viewer),
    username: person.username,
  }));
}
