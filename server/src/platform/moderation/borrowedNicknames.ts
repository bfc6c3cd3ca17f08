import { likenessOf } from '@guildhall/rules/common/lookalikes';
import { isolate } from '@guildhall/rules/common/text';
import { and, eq, isNotNull } from 'drizzle-orm';
import { DAY } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { users } from '../accounts/tables';
import { audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import { takeTurn } from '../work/takeTurn';
import { tellSubject } from './measures';

/** A username is Discord's to give, so the nickname that passes for it is the one that goes. */
export async function resetNicknamesLike(tx: Context, usernames: string[]): Promise<void> {
  const taken = new Set(usernames.map(likenessOf));
  const nicknamed = await tx.db
    .select({ id: users.id, username: users.username, nickname: users.nickname })
    .from(users)
    .where(isNotNull(users.nickname));

  for (const { id, username, nickname } of nicknamed) {
    const likeness = likenessOf(nickname ?? '');
    if (!nickname || !taken.has(likeness) || likeness === likenessOf(username)) continue;
    const reset = await tx.db
      .update(users)
      .set({ nickname: null })
      .where(and(eq(users.id, id), eq(users.nickname, nickname)))
      .returning({ id: users.id });
    if (reset.length === 0) continue;

    await audit(tx, {
      actor: 'the club',
      action: 'moderation.reset',
      summary: "Reset a nickname that passed for someone's username",
      subjectId: id,
    });
    await tellSubject(tx, id, {
      title: 'Please choose another nickname',
      message: `"${isolate(nickname)}" could be taken for the username of someone else here, so it was removed.`,
      url: '/user/settings/profile',
    });
  }
}

/** For those from before the rule, and one that was saved in the instant its username arrived. */
export async function resetBorrowedNicknames(context: Context): Promise<void> {
  if (!(await takeTurn(context, 'borrowed-nicknames', DAY))) return;
  await transaction(context, async (tx) => {
    const rows = await tx.db.select({ username: users.username }).from(users);
    await resetNicknamesLike(
      tx,
      rows.map(({ username }) => username),
    );
  });
}
