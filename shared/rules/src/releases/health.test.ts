import { expect, test } from 'vitest';
import { reasonToHalt } from './health';

test.each([
  ['two users, however sure', [2, 2], [0, 500], false],
  ['three users of three', [3, 3], [0, 0], true],
  ['three of thirty beside a clean release', [3, 30], [0, 200], true],
  ['three of three hundred', [3, 300], [0, 300], false],
  ['one in twenty, once many have run it', [20, 400], [0, 400], true],
  ['as many as on the live release', [10, 20], [100, 200], false],
  ['a few more than on the live release', [6, 20], [40, 200], false],
  ['everyone, where the live release fails for half', [20, 20], [100, 200], true],
])('failing for %s: %j against %j halts: %s', (_, partial, live, halts) => {
  const tally = ([failingUsers = 0, users = 0]: number[]) => ({ users, failingUsers });
  expect(reasonToHalt(tally(partial), tally(live)) !== null).toBe(halts);
});
