import { spawnSync } from 'node:child_process';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { lockFolder } from './lockFolder';

function lockedBy(owner: object) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'database.lock'));
  const record = { host: hostname(), since: Date.now(), ...owner };
  writeFileSync(join(folder, 'owner.json'), JSON.stringify(record));
  return folder;
}

test('refuses a folder whose owner is running', async () => {
  await expect(lockFolder(lockedBy({ pid: process.ppid }))).rejects.toThrow(
    `process ${process.ppid}`,
  );
});

test("gives a dead owner's folder to exactly one of those who ask", async () => {
  const folder = lockedBy({ pid: spawnSync(process.execPath, ['--version']).pid });
  const attempts = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
  const won = attempts.filter(({ status }) => status === 'fulfilled');
  expect(won).toHaveLength(1);
  for (const result of won) if (result.status === 'fulfilled') await result.value();
});

test("takes over another machine's lock only after its heartbeat has stopped", async () => {
  const folder = lockedBy({ pid: 1, host: 'elsewhere' });
  await expect(lockFolder(folder)).rejects.toThrow('on elsewhere');
  utimesSync(join(folder, 'database.lock'), 0, 0);
  const unlock = await lockFolder(folder);
  await unlock();
});
