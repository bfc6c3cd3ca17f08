import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, readMigrations } from '../../core/db/migrate';
import { startClub } from '../../testing/startClub';
import { createEmbeddedDatabase } from '../../testing/testDatabase';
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

test('an entry is kept for five years', async () => {
  const club = await startClub({ now: '2026-10-19T08:00:00Z' });
  await audit(club.context, { actor: 'A token', action: 'release.publish', summary: 'Published' });
  async function entriesOn(day: string): Promise<number> {
    club.clock.set(`${day}T12:00:00Z`);
    await club.runWorker();
    return club.context.db.$count(auditEntries);
  }
  expect([await entriesOn('2031-10-19'), await entriesOn('2031-10-20')]).toEqual([1, 0]);
});

test('upgrading from the first release erases the reasons about accounts that it deleted', async () => {
  const { db, close } = await createEmbeddedDatabase();
  onTestFinished(close);
  await migrate(db, readMigrations().slice(0, 1));
  await db.execute(sql`
    insert into users (id, discord_id, fingerprint, username, created_at)
    values (1, '1', '1', 'captain', now())`);
  await db.execute(sql`
    insert into audit_entries (at, action, summary, subject_id, details) values
      (now(), 'tokens.correct', '', null, '{"amount": 2, "reason": "About a leaver"}'),
      (now(), 'reservation.cancel', '', null, '{"refunded": 1, "reason": "About a leaver"}'),
      (now(), 'tokens.correct', '', 1, '{"amount": 3, "reason": "About a captain"}'),
      (now(), 'closure.create', '', null, '{"reason": "About nobody"}')`);

  await migrate(db, readMigrations());
  const left = await db.select().from(auditEntries).orderBy(auditEntries.id);
  expect(left.map(({ details }) => details)).toEqual([
    { amount: 2 },
    { refunded: 1 },
    { amount: 3, reason: 'About a captain' },
    { reason: 'About nobody' },
  ]);
});
