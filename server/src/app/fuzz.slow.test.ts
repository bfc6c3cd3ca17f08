import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, today } from '../core/clock';
import type { Database } from '../core/db/connection';
import { listTables } from '../core/db/migrate';
import { queryRows } from '../core/db/queries';
import { type Operation, operations, type Parameter } from '../core/http/description';
import { listColumns } from '../platform/backup/catalog';
import { arbitraryFor, type Known } from '../testing/arbitraryFor';
import { startClub } from '../testing/startClub';
import { SAMPLE_ACCOUNTS } from './demo/standIn/accounts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CALLS_PER_OPERATION = Number(process.env.FUZZ_CALLS ?? 20);

const ENDS_THE_SESSION = ['logout', 'deleteAccount'];
const TEXTS = ['pikachu', 'apple', 'zephyr', 'Room 2', '18:30', 'https://club.example/form'];

interface Input {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body: unknown;
}

async function existingIds(db: Database): Promise<number[]> {
  const ids = [];
  for (const table of await listTables(db)) {
    const columns = await listColumns(db, table);
    if (!columns.some(({ name, type }) => name === 'id' && type === 'integer')) continue;
    const newest = sql`select id from ${sql.identifier(table)} order by id desc limit 4`;
    ids.push(...(await queryRows<{ id: number }>(db, newest)).map(({ id }) => id));
  }
  return ids;
}

function inputsFor(operation: Operation, known: Known): Input[] {
  const parameters = (place: Parameter['in']) => {
    const here = operation.parameters.filter((parameter) => parameter.in === place);
    return fc.record(
      Object.fromEntries(here.map(({ name, schema }) => [name, arbitraryFor(schema, known)])),
      { requiredKeys: here.filter(({ required }) => required).map(({ name }) => name) },
    );
  };
  const schema = operation.body?.['application/json']?.schema;
  const body = schema ? arbitraryFor(schema, known) : fc.constant(undefined);
  const input = fc.record({ path: parameters('path'), query: parameters('query'), body });
  return fc.sample(input, { seed: SEED, numRuns: CALLS_PER_OPERATION });
}

function addressOf(operation: Operation, { path, query }: Input): string {
  const asText = (value: unknown) =>
    typeof value === 'object' ? JSON.stringify(value) : String(value);
  const segment = (name: string) =>
    encodeURIComponent(asText(path[name]).replace(/\p{Surrogate}/gu, '\uFFFD')) || '-';
  const search = new URLSearchParams(Object.entries(query).map(([k, v]) => [k, asText(v)]));
  return `${operation.path.replace(/\{(\w+)\}/g, (_, name) => segment(name))}?${search}`;
}

// The test club checks each answer against the description, and fails the test on any breach.
test('no input makes any operation fail or leave the contract', { timeout: 300_000 }, async () => {
  const club = await startClub({ demo: true, webhook: true });
  const roleIds = club.discord.roles.map((role) => role.id);
  const almighty = await club.signIn({ ...SAMPLE_ACCOUNTS.admin, roleIds });
  const known = {
    today: today(club.context),
    ids: await existingIds(club.context.db),
    texts: TEXTS,
  };
  const failures = [];
  const succeeded = new Set();

  for (const operation of operations.filter(({ id }) => id !== 'streamChanges')) {
    const hasInput = operation.body || operation.parameters.length > 0;
    for (const input of inputsFor(operation, known).slice(0, hasInput ? undefined : 2)) {
      const caller = ENDS_THE_SESSION.includes(operation.id)
        ? await club.signIn('board')
        : almighty;
      const address = addressOf(operation, input);
      const { status } = await caller.call(operation.method, address, input.body);
      if (status < 400) succeeded.add(operation.id);
      if (status >= 500)
        failures.push(`${operation.method} ${address} ${JSON.stringify(input.body)}`);
    }
  }
  // What was stored must be fit to read back, and to be worked on later.
  club.clock.advance(DAY);
  await club.runWorker();
  for (const { method, path, id } of operations) {
    if (method !== 'GET' || id === 'streamChanges' || path.includes('{')) continue;
    if ((await almighty.get(path)).status >= 500) failures.push(`GET ${path}`);
  }

  expect(failures).toEqual([]);
  // A fuzzer that never gets past validation proves nothing.
  expect(succeeded.size).toBeGreaterThan(operations.length * 0.6);
});
