import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { outcomeOf } from '../../testing/outcomeOf';
import { ownPostgres, runSql } from '../../testing/ownPostgres';
import { eventWriter, realClub, serve } from '../../testing/realClub';

const PATIENTLY = { timeout: 60_000 };

test('a frozen PostgreSQL gets refusals, a deadline on stopping, and loses nothing answered', async () => {
  const postgres = await ownPostgres();
  const club = await realClub({ DATABASE_URL: postgres.url, REQUESTS_PER_MINUTE: '1000000' });
  const [server, other] = await Promise.all([serve(club), serve(club)]);
  const writer = await eventWriter(server);
  const outcomes: string[] = [];
  let isWriting = true;
  const load = Array.from({ length: 12 }, async () => {
    while (isWriting) outcomes.push(outcomeOf(await writer.write()));
  });
  await expect.poll(() => writer.acknowledged.length, PATIENTLY).toBeGreaterThan(30);

  postgres.freeze();
  const stopped = other.stop('SIGTERM');
  expect(await writer.client.fetch('/healthz')).toMatchObject({
    status: 503,
    body: { code: 'database_away' },
  });
  const refusals = () => outcomes.filter((outcome) => outcome === 'database_away').length;
  await expect.poll(refusals, PATIENTLY).toBeGreaterThanOrEqual(load.length);
  expect(await stopped).toBe(1);
  expect(other.output()).toContain('did not stop in time');

  postgres.thaw();
  const before = writer.acknowledged.length;
  await expect.poll(() => writer.acknowledged.length, PATIENTLY).toBeGreaterThan(before + 30);
  isWriting = false;
  await Promise.all(load);
  expect(['ok', 'database_away', 'database_busy']).toEqual(expect.arrayContaining(outcomes));
  expect((await writer.client.fetch('/healthz')).status).toBe(200);
  // Read on a connection of its own, where a transaction that was left open does not count.
  const stored = await runSql(postgres.url, 'select title from events');
  expect(stored.map(({ title }) => title)).toEqual(expect.arrayContaining(writer.acknowledged));
}, 180_000);

test('an instance that freezes while it holds a lock loses it, and the other goes on', async () => {
  const { url } = await ownPostgres();
  const club = await realClub({ DATABASE_URL: url });
  const [frozen, other] = await Promise.all([serve(club), serve(club)]);
  const writer = await eventWriter(frozen);
  const count = async (rows: string) => (await runSql(url, `select from ${rows}`)).length;

  // Every new event now takes one lock. Holding it here stops the first one half-way.
  await runSql(
    url,
    `create function lock_events() returns trigger language plpgsql
       as 'begin perform pg_advisory_xact_lock(1); return new; end';
     create trigger lock_events before insert on events for each row execute function lock_events()`,
  );
  const holder = await new pg.Client(url).connect();
  onTestFinished(() => holder.end());
  await holder.query('select pg_advisory_lock(1)');
  const interrupted = writer.write(frozen);
  await expect.poll(() => count('pg_locks where not granted'), PATIENTLY).toBe(1);
  frozen.child.kill('SIGSTOP');
  await holder.query('select pg_advisory_unlock(1)');

  expect(outcomeOf(await writer.write(other))).toBe('database_busy');
  expect((await writer.client.on(other).fetch('/healthz')).status).toBe(200);
  await expect.poll(async () => outcomeOf(await writer.write(other)), PATIENTLY).toBe('ok');

  frozen.child.kill('SIGCONT');
  expect(outcomeOf(await interrupted)).toBe('database_away');
  expect(outcomeOf(await writer.write(frozen))).toBe('ok');
  expect(await count('events')).toBe(writer.acknowledged.length);
}, 180_000);
