import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../../app/demo/standIn/accounts';
import { queryRows } from '../../../core/db/queries';
import { guess } from '../../../features/pokebot/testPlayers';
import { book, reservedDates, tokensOf } from '../../../features/zephyr/testing';
import { outcomeOf } from '../../../testing/outcomeOf';
import { TestClient } from '../../../testing/TestClient';
import { registered, startPlatform } from '../../releases/testing/startPlatform';
import { readBackup } from '../readBackup';
import { restoreBackup } from '../restoreBackup';

// The demo club on Monday 19 October 2026, as version 0.1.0 saved it. Never write this file again.
const FIRST_RELEASE = join(import.meta.dirname, 'format-1-level-1.backup');
const FEED_TOKEN = 'sample-feed-token'.padEnd(43, '0');

test('a backup of the first release opens whole, and the club carries on', async () => {
  const { club } = await startPlatform();
  const backup = await readBackup(FIRST_RELEASE);
  await restoreBackup(club.database.connection, backup);

  expect(backup).toMatchObject({ header: { version: 1 }, rows: 410 });
  for (const [table, count] of backup.tables) {
    const rows = await queryRows(club.context.db, sql`select from ${sql.identifier(table)}`);
    expect(rows, table).toHaveLength(count);
  }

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
