import { displayName } from '@guildhall/rules/common/names';
import { or, sql } from 'drizzle-orm';
import { contains } from '../../../core/db/queries';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { nameColumns } from '../nameColumns';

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
