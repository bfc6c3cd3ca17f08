import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Context } from '../context';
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

test('callers who arrive during a read share the next, which sees their writes', async () => {
  const table = slowTable();
  const first = table.read(table.context, 'a');
  table.value = 2;
  const later = ['a', 'a', 'a', 'b'].map((key) => table.read(table.context, key));
  expect(await Promise.all([first, ...later])).toEqual(['a1', 'a2', 'a2', 'a2', 'b2']);
  expect(table.reads).toBe(3);

  table.value = 3;
  expect(await table.read(table.context, 'a')).toBe('a3');
});

test('a failed read does not fail the next', async () => {
  const table = slowTable();
  table.value = null;
  const failing = table.read(table.context, 'a');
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
