import { displayName } from '@guildhall/rules/names';
import { or, sql } from 'drizzle-orm';
import type { Context } from '../../context';
import { contains } from '../../db/contains';
import type { Schemas } from '../../http/handlers';
import { users } from '../../users/tables';
import type { User } from '../../users/user';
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
