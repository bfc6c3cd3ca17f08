import { findProfileProblems } from '@guildhall/rules/common/profile';
import { eq } from 'drizzle-orm';
import { badRequest } from '../../core/http/failure';
import { users } from '../accounts/tables';
import type { UserRow } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';

export function describeProfile(user: UserRow): Schemas['Profile'] {
  return {
    bio: user.bio ?? '',
    name: user.name ?? '',
    nickname: user.nickname ?? '',
    email: user.email ?? '',
    showBadges: user.showBadges,
    showName: user.showName,
  };
}

/** A text that was left out stays as it is, and an empty one is cleared. */
function changed(text: string | null | undefined, saved: string | null): string | null {
  return text === undefined ? saved : text || null;
}

export async function saveProfile(
  { db }: Context,
  user: UserRow,
  change: Schemas['ProfileChange'],
): Promise<Schemas['Profile']> {
  const fields = {
    bio: changed(change.bio, user.bio),
    name: changed(change.name, user.name),
    nickname: changed(change.nickname, user.nickname),
    email: changed(change.email, user.email),
    showBadges: change.showBadges ?? user.showBadges,
    showName: change.showName ?? user.showName,
  };
  const profile = describeProfile({ ...user, ...fields });
  const [problem] = Object.values(findProfileProblems(profile));
  if (problem) throw badRequest('invalid_profile', problem);

  await db.update(users).set(fields).where(eq(users.id, user.id));
  return profile;
}
