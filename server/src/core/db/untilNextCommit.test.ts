import { expect, it } from 'vitest';
import { startClub } from '../../testing/startClub';
import { onPostgres } from '../../testing/testDatabase';
import { untilNextCommit } from './untilNextCommit';

it('reads again after a commit, a failure, or under another key', async () => {
  const club = await startClub();
  const shared = untilNextCommit();
  let reads = 0;
  const read = (key) => shared(club.context.db, key, async () => ++reads);

  await expect(
    shared(club.context.db, 'a', () => Promise.reject(new Error('Away'))),
  ).rejects.toThrow();
  expect([await read('a'), await read('b')]).toEqual([1, 2]);
  // On a PostgreSQL server, other tests' commits count too.
  if (!onPostgres) expect(await read('a')).toBe(1);
  await club.signIn('member');
  expect(await read('a')).toBe(3);
});
