import { likenessOf } from '@guildhall/rules/common/lookalikes';
import { findProfileProblems } from '@guildhall/rules/common/profile';
import { eq } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { badRequest } from '../../core/http/failure';
import { users } from '../accounts/tables';
import { readUser, type UserRow } from '../accounts/user';
import { refuseOverwrite } from '../idempotency/refuseOverwrite';
import { publishChange } from '../live/publishChange';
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

async function refuseBorrowed({ db }: Context, nickname: string, own: string): Promise<void> {
  const likeness = likenessOf(nickname);
  if (likeness === likenessOf(own)) return;
  const everyone = await db.select({ username: users.username }).from(users);
  if (everyone.some(({ username }) => likenessOf(username) === likeness)) {
    throw badRequest('nickname_taken', "Nickname cannot be another person's username", 'nickname');
  }
}

/** A field that was left out stays as it is, and an empty text is cleared. */
export function saveProfile(
  context: Context,
  { id, username }: UserRow,
  change: Schemas['ProfileChange'],
): Promise<Schemas['Profile']> {
  return transaction(context, async (tx) => {
    const read = async () => describeProfile(await readUser(tx, id));
    const saved = await refuseOverwrite(tx, `profile ${id}`, change, read);
    const { showBadges = saved.showBadges, showName = saved.showName } = change;
    const fields: Partial<UserRow> = { showBadges, showName };
    const profile = { ...saved, showBadges, showName };
    for (const field of ['bio', 'name', 'nickname', 'email'] as const) {
      if (change[field] === undefined) continue;
      fields[field] = change[field] || null;
      profile[field] = change[field] ?? '';
    }
    const [field, problem] = Object.entries(findProfileProblems(profile))[0] ?? [];
    if (problem) throw badRequest('invalid_profile', problem, field);
    if (change.nickname) await refuseBorrowed(tx, change.nickname, username);

    await tx.db.update(users).set(fields).where(eq(users.id, id));
    return profile;
  });
}

export function saveAppearance(
  context: Context,
  { id }: UserRow,
  change: Schemas['AppearanceChange'],
): Promise<void> {
  return transaction(context, async (tx) => {
    const saved = await refuseOverwrite(tx, `appearance ${id}`, change, async () => {
      const { theme, accentColor } = await readUser(tx, id);
      return { theme, accentColor };
    });
    const { theme = saved.theme, accentColor = saved.accentColor } = change;
    await tx.db.update(users).set({ theme, accentColor }).where(eq(users.id, id));
    await publishChange(tx, 'user.theme', { to: [id] });
  });
}
