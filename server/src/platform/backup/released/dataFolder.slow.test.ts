import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../../app/buildApp';
import { prepareDatabase } from '../../../app/cli/prepareDatabase';
import { features } from '../../../app/features';
import { DAY } from '../../../core/clock';
import { connect } from '../../../core/db/connect';
import type { Database } from '../../../core/db/connection';
import { listTables } from '../../../core/db/migrate';
import { queryRows } from '../../../core/db/queries';
import { listen } from '../../../core/http/listen';
import { createLog } from '../../../core/log';
import { parseSettings } from '../../../core/settings/settings';
import { book, dayOf, tokensOf, tryToBook } from '../../../features/zephyr/testing';
import { outcomeOf } from '../../../testing/outcomeOf';
import { seededRandom } from '../../../testing/seededRandom';
import { TestClient } from '../../../testing/TestClient';
import { temporaryFolder } from '../../../testing/temporaryFolder';
import { createTestClock } from '../../../testing/testClock';
import { createContext } from '../../plugin/context';
import { readBackup } from '../readBackup';
import { restoreBackup } from '../restoreBackup';

// The demo as version 0.1.0 left it: its database folder, a backup of it, and what the captain's
// browser held and saw. Never write this file again.
const FIRST_RELEASE = join(import.meta.dirname, 'data-folder-0.1.0.tar.br');

interface Browser {
  at: string;
  cookies: string[];
  feed: string;
  /** By path. */
  answers: Record<string, object>;
}

function unpack(): string {
  const folder = temporaryFolder();
  const input = brotliDecompressSync(readFileSync(FIRST_RELEASE));
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
  return folder;
}

async function countRows(db: Database): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of await listTables(db)) {
    counts[table] = (await queryRows(db, sql`select from ${sql.identifier(table)}`)).length;
  }
  return counts;
}

/** In the columns that the first release had. */
function readReservations(db: Database): Promise<unknown[]> {
  return queryRows(
    db,
    sql`select id, user_id, equipment_id, date, amount, is_team, tokens_paid, tokens_refunded,
          created_at, cancelled_at, cancellation, cancellation_reason
        from reservations order by id`,
  );
}

/** On Tuesday 29 December 2026, for a captain who has 2 of 12 PCs on Monday 11 January. */
async function expectFirstRules(captain: TestClient): Promise<void> {
  expect((await captain.get('/zephyr/rules')).body).toEqual(DEFAULT_RULES);
  expect((await dayOf(captain, '2027-01-11')).equipment[0]?.amount_left).toBe(10);
  const refusals = {
    '2027-01-08': 'no_training',
    '2027-01-11': 'already_reserved',
    '2027-01-27': 'too_far_ahead',
  };
  for (const [date, code] of Object.entries(refusals)) {
    expect(outcomeOf(await tryToBook(captain, 1, date, 2)), date).toBe(code);
  }
  const tokens = await tokensOf(captain);
  await book(captain, 1, '2027-01-26', 3);
  expect((await captain.delete('/zephyr/reservations/59')).body).toMatchObject({
    tokens_refunded: 2,
  });
  expect(await tokensOf(captain)).toBe(tokens - 1);
}

test.each(['data folder', 'backup'])(
  'a %s of the first release opens whole, with its members still signed in',
  { timeout: 240_000 },
  async (kind) => {
    const folder = unpack();
    const before: Browser = JSON.parse(readFileSync(join(folder, 'captain.json'), 'utf8'));
    const listener = await listen('127.0.0.1', 0);
    const url = `http://localhost:${listener.port}`;
    const settings = parseSettings({
      GUILDHALL_DATA_DIR: folder,
      CLUB_TIME_ZONE: 'Europe/Amsterdam',
      PUBLIC_URL: url,
    });
    const log = createLog('silent');

    if (kind === 'backup') rmSync(join(folder, 'database'), { recursive: true });
    const connection = await connect(settings, log);
    onTestFinished(() => listener.close(2000).then(() => connection.close()));
    if (kind === 'backup') {
      await restoreBackup(connection, await readBackup(join(folder, 'club.backup')));
    }
    const rows = await countRows(connection.db);
    const reservations = await readReservations(connection.db);
    await prepareDatabase(connection, settings);
    expect(rows.users).toBe(16);
    expect(await countRows(connection.db)).toMatchObject(rows);

    const clock = createTestClock(before.at);
    const random = seededRandom(1);
    const context = await createContext(connection, { settings, clock, random, log, features });
    onTestFinished(() => context.live.close());
    await listener.serve(buildApp(context));

    const captain = new TestClient(url);
    for (const cookie of before.cookies) captain.jar.setCookieSync(cookie, url);
    for (const [path, answer] of Object.entries(before.answers)) {
      expect((await captain.get(path)).body, path).toMatchObject(answer);
    }
    expect((await new TestClient(url).fetch(before.feed)).body).toContain('PC Set');

    expect(reservations.length).toBeGreaterThan(50);
    expect(await readReservations(connection.db)).toEqual(reservations);
    await expectFirstRules(captain);

    clock.advance(DAY);
    expect((await captain.post('/zephyr/feed')).status).toBe(200);
  },
);
