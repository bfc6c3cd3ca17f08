import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Context } from '../../platform/plugin/context';
import { batchedRead } from './batchedRead';

/** Only the identity of its `db` matters here. */
const newContext = (): Context => ({ db: {} }) as Context;

function tableOfEvenIds() {
  const queries: number[][] = [];
  const read = batchedRead(async (_context, ids) => {
    queries.push(ids);
    await tick();
    return ids.filter((id) => id % 2 === 0).map((id) => ({ id }));
  });
  return { queries, read, context: newContext() };
}

test('callers who arrive together each get their own row from one query', async () => {
  const { queries, read, context } = tableOfEvenIds();
  const rows = await Promise.all([4, 3, 2, 4].map((id) => read(context, id)));
  expect(rows).toEqual([{ id: 4 }, undefined, { id: 2 }, { id: 4 }]);
  expect(queries).toEqual([[4, 3, 2]]);
});

test('neither a later caller nor a transaction joins a query', async () => {
  const { queries, read, context } = tableOfEvenIds();
  const early = [read(context, 2), read(context, 4), read(newContext(), 6)];
  await tick();
  await Promise.all([...early, read(context, 2)]);
  expect(queries).toEqual([[2, 4], [6], [2]]);
});
