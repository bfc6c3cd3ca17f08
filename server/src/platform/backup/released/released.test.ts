import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../../app/demo/standIn/accounts';
import { queryRows } from '../../../core/db/queries';
import { guess } from '../../../features/pokebot/testPlayers';
import { book, reservedDates, tokensOf } from '../../../features/zephyr/testing';
import type { TestClub } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { TestClient } from '../../../testing/TestClient';
import { registered, startPlatform } from '../../releases/testing/startPlatform';
import { readBackup } from '../readBackup';
import { restoreBackup } from '../restoreBackup';

// The demo club on Monday 19 October 2026, as version 0.1.0 saved it. Never write this file again.
const FIRST_RELEASE = join(import.meta.dirname, 'format-1-level-1.backup');
// The same, with every app's sample data, at level 18.
const LEVEL_18 = join(import.meta.dirname, 'format-1-level-18.backup');
const FEED_TOKEN = 'sample-feed-token'.padEnd(43, '0');

async function restoreWhole(club: TestClub, file: string, rows: number) {
  const backup = await readBackup(file);
  await restoreBackup(club.database.connection, backup);
  expect(backup).toMatchObject({ header: { version: 1 }, rows });
  for (const [table, count] of backup.tables) {
    const found = await queryRows(club.context.db, sql`select from ${sql.identifier(table)}`);
    expect(found, table).toHaveLength(count);
  }
}

test('a backup of the first release opens whole, and the club carries on', async () => {
  const { club } = await startPlatform();
  await restoreWhole(club, FIRST_RELEASE, 410);

  // A server reads the signing key when it starts.
  const restarted = await club.addInstance();
  const captain = new TestClient(restarted.url);
  await captain.logIn(SAMPLE_ACCOUNTS.captain.id);
  expect((await captain.get('/user')).body).toMatchObject({
    user: { id: 3, name: 'Zoë 李明', bio: 'Line one\n"two" \\ 🎮', equipment_tokens: 8 },
  });
  expect(await reservedDates(captain)).toEqual(['2026-11-02', '2026-10-14']);
  expect((await captain.get('/pokebot/')).body).toMatchObject({
    pokemon: { pokemon_name: 'Riolu', level: 13, guesses: 3 },
    streaks: { wordle: { best: 1 } },
  });
  expect((await captain.get('/pokebot/season/winners')).body).toMatchObject({
    seasons: [{ name: 'Pre-Season' }],
  });
  expect((await captain.get(`/zephyr/feed.ics?token=${FEED_TOKEN}`)).body).toContain('PC Set');
  expect(await registered(captain, 'quiz')).toMatchObject({ version: '1.0.0' });
  expect((await captain.fetch('/remotes/quiz/1.0.0/page.js')).body).toBe('// page of quiz 1.0.0');

  expect(await book(captain, 1, '2026-10-27', 2)).toBe(59);
  expect(await tokensOf(captain)).toBe(6);
  expect(outcomeOf(await guess(captain, 'wordle', 'rough'))).toBe('already_tried');
  expect(outcomeOf(await guess(captain, 'wordle', 'panda'))).toBe('ok');
});

test('a backup at level 18 opens whole, with its seats and its board', async () => {
  const club = await startClub();
  await restoreWhole(club, LEVEL_18, 5225);

  const member = new TestClient((await club.addInstance()).url);
  await member.logIn(SAMPLE_ACCOUNTS.member.id);
  expect((await member.get('/zephyr/seat-plans')).body).toMatchObject({
    plans: [{ title: 'Weekend LAN Party', seats: 48, free: 37, joined: true }],
  });
  expect((await member.get('/place/board')).status).toBe(200);
});
