import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Context } from '../../platform/plugin/context';
import { sharedRead } from './sharedRead';

/** Only the identity of its `db` matters here. */
const newContext = (): Context => ({ db: {} }) as Context;

function slowTable() {
  const table: { value: number | null; reads: number } = { value: 1, reads: 0 };
  const read = sharedRead(async (_context, key: string) => {
    table.reads++;
    const snapshot = table.value;
    await tick();
    if (snapshot === null) throw new Error('Away');
    return `${key}${snapshot}`;
  });
  return Object.assign(table, { read, context: newContext() });
}

test('callers who arrive together share a read, and one who comes during it sees their write', async () => {
  const table = slowTable();
  const together = ['a', 'a', 'a', 'b'].map((key) => table.read(table.context, key));
  await tick();
  expect(table.reads).toBe(2);
  table.value = 2;
  const later = table.read(table.context, 'a');
  expect(await Promise.all([...together, later])).toEqual(['a1', 'a1', 'a1', 'b1', 'a2']);

  table.value = 3;
  expect(await table.read(table.context, 'a')).toBe('a3');
});

test('a failed read does not fail the next', async () => {
  const table = slowTable();
  table.value = null;
  const failing = table.read(table.context, 'a');
  await tick();
  table.value = 2;
  const next = table.read(table.context, 'a');
  await expect(failing).rejects.toThrow('Away');
  expect(await next).toBe('a2');
});

test('a transaction shares with nobody outside it', async () => {
  const table = slowTable();
  await Promise.all([table.context, newContext(), newContext()].map((one) => table.read(one, 'a')));
  expect(table.reads).toBe(3);
});
