import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGuildhall } from '../../testing/guildhallCommand';
import { eventWriter, realClub, serve } from '../../testing/realClub';
import { TestClient } from '../../testing/TestClient';
import { createPostgresDatabase, onPostgres } from '../../testing/testDatabase';

const modeOf = (...path: string[]) => statSync(join(...path)).mode & 0o777;

async function zoneOf(server: { url: string }): Promise<unknown> {
  return Object((await new TestClient(server.url).get('/club')).body).time_zone;
}

test('a club stays private, keeps its zone, and is never replaced by an empty one', async () => {
  const club = await realClub({ CLUB_TIME_ZONE: undefined, TZ: 'Europe/Amsterdam' });
  const inUtc = { ...club, env: { ...club.env, TZ: 'UTC' } };
  const data = join(club.cwd, 'data');
  mkdirSync(data);
  chmodSync(data, 0o777);
  const first = await serve(club);
  const writer = await eventWriter(first);
  await writer.write();
  await first.stop();
  expect([modeOf(data), modeOf(data, 'database')]).toEqual([0o755, 0o700]);

  // As an earlier version left it.
  chmodSync(join(data, 'database'), 0o755);
  const second = await serve(inUtc);
  expect(modeOf(data, 'database')).toBe(0o700);
  expect(await zoneOf(second)).toBe('Europe/Amsterdam');
  const backups = () =>
    readdirSync(join(data, 'backups')).filter((name) => name.endsWith('.backup'));
  await expect.poll(backups).toHaveLength(1);
  await second.stop();

  rmSync(join(data, 'database'), { recursive: true });
  const newest = join(data, 'backups', String(backups()[0]));
  expect(await runGuildhall(['serve'], { ...club, env: { ...club.env, PORT: '0' } })).toEqual({
    status: 1,
    output: expect.stringMatching(new RegExp(`guildhall restore "${newest}".*begin anew`, 's')),
  });
  expect(existsSync(join(data, 'database'))).toBe(false);

  expect((await runGuildhall(['restore', newest], inUtc)).status).toBe(0);
  const restored = await serve(inUtc);
  expect(await zoneOf(restored)).toBe('Europe/Amsterdam');
  expect(await writer.lost(restored)).toEqual([]);
  await restored.stop();

  const moved = await serve({ ...club, env: { ...club.env, CLUB_TIME_ZONE: 'Asia/Tokyo' } });
  await moved.stop();
  expect(moved.output()).toContain('changed from Europe/Amsterdam to Asia/Tokyo');
  expect(await zoneOf(await serve(inUtc))).toBe('Asia/Tokyo');
}, 300_000);

test.runIf(onPostgres)(
  'an empty PostgreSQL replaces a club only once its backups are moved away',
  async () => {
    const club = await realClub({ DATABASE_URL: await createPostgresDatabase() });
    const backups = join(club.cwd, 'data/backups');
    mkdirSync(backups, { recursive: true });
    await expect(serve(club)).rejects.toThrow(
      `To begin anew with an empty club, move ${backups} away`,
    );
    renameSync(backups, `${backups}-old`);
    expect(await zoneOf(await serve(club))).toBe('Europe/Amsterdam');
  },
);

test.runIf(onPostgres)(
  'a club that has lost its .env names the settings, wherever its data is',
  async () => {
    const { cwd, env } = await realClub({
      DATABASE_URL: await createPostgresDatabase(),
      GUILDHALL_DATA_DIR: 'elsewhere',
    });
    const lines = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    writeFileSync(join(cwd, '.env'), lines.join('\n'), { mode: 0o644 });
    await (await serve({ cwd })).stop();
    expect(modeOf(cwd, '.env') & 0o007).toBe(0);

    rmSync(join(cwd, '.env'));
    expect(await runGuildhall(['start'], { cwd, env: { PORT: '0' } })).toEqual({
      status: 1,
      output: expect.stringMatching(/Is .env gone.*DISCORD_CLIENT_ID is not set/s),
    });
  },
);
