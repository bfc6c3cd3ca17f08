import { expect, test } from 'vitest';
import { startClub } from '../../testing/startClub';
import { audit } from './audit';
import { auditEntries } from './tables';

test('the reasons about a person are in their export, and leave the log with their account', async () => {
  const club = await startClub();
  const [board, leaver] = [await club.signIn('board'), await club.signIn('captain')];
  for (const { user } of [leaver, board]) {
    const details = { amount: 2, reason: `About ${user.username}` };
    const entry = { action: 'tokens.correct', summary: 'Corrected', subjectId: user.id, details };
    await audit(club.context, { ...entry, actor: board.user });
  }
  const [aboutLeaver, aboutBoard] = [leaver, board].map(({ user }) => `About ${user.username}`);
  expect((await leaver.get('/user/data')).body).toMatchObject({
    audit_entries: [{ reason: aboutLeaver }],
  });
  expect((await board.get('/user/data')).body).toMatchObject({
    audit_entries: [{ reason: null }, { reason: aboutBoard }],
  });

  await leaver.delete('/user/data', { username: leaver.user.username });
  const left = await club.context.db.select().from(auditEntries).orderBy(auditEntries.id);
  expect(left.map(({ details }) => details)).toEqual([
    { amount: 2 },
    { amount: 2, reason: aboutBoard },
  ]);
});
