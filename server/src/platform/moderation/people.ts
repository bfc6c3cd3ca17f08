import { ranked } from '@guildhall/rules/common/moderation';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { contains } from '../../core/db/queries';
import { choosePage, PAGE_SIZE } from '../../core/http/paging';
import { users } from '../accounts/tables';
import { avatarUrl, readUser, toUser, type User } from '../accounts/user';
import { presentFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Handlers, Schemas } from '../plugin/handlers';
import { findSuspension, isInForce } from './suspension';
import { suspensions } from './tables';

/** Holds off other moderators, a change of roles and the account's deletion. */
export async function lockPerson(tx: Context, id: number): Promise<User> {
  await tx.db.select({ id: users.id }).from(users).where(eq(users.id, id)).for('no key update');
  return readUser(tx, id);
}

export async function describePerson(
  context: Context,
  person: User,
): Promise<Schemas['ModeratedPerson']> {
  return {
    ...ranked(person),
    username: person.username,
    nickname: person.nickname,
    name: person.name,
    avatar: avatarUrl(person),
    suspension: await findSuspension(context, person),
  };
}

async function isFoundBy(context: Context, text: string): Promise<SQL | undefined> {
  const own = [users.username, users.nickname, users.name].map((name) => contains(name, text));
  const apps = (await presentFeatures(context)).map((app) => app.matchUsers?.(context, text));
  return or(...own, ...apps);
}

function isSuspended(context: Context): SQL {
  const { fingerprint } = suspensions;
  const held = context.db.select({ fingerprint }).from(suspensions).where(isInForce(context));
  return inArray(users.fingerprint, held);
}

export const peopleHandlers: Handlers = {
  async searchPeopleToModerate({ context, query }) {
    const search = query.search?.replace(/^@/, '');
    const isWanted = and(
      search ? await isFoundBy(context, search) : undefined,
      query.suspended ? isSuspended(context) : undefined,
    );
    const total = await context.db.$count(users, isWanted);
    const { page, pages, offset } = choosePage(query.page ?? 1, total, PAGE_SIZE);
    const rows = await context.db
      .select()
      .from(users)
      .where(isWanted)
      .orderBy(users.username, users.id)
      .limit(PAGE_SIZE)
      .offset(offset);
    const people = rows.map((row) => describePerson(context, toUser(context, row)));
    return { people: await Promise.all(people), total, page, pages };
  },
};
