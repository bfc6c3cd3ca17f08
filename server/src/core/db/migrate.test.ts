import { expect, test } from 'vitest';
import { readMigrations } from './migrate';

/** Clubs' databases and backups hold these hashes. Add those of each release, and change none. */
const RELEASED = ['044dfde37e8a4f589e2d9ec510c59574118c347b73a273d1b9acb6ddb951642a'];

test('no released migration is edited, moved or removed', () => {
  const hashes = readMigrations().map(({ hash }) => hash);
  expect(hashes.slice(0, RELEASED.length)).toEqual(RELEASED);
});
