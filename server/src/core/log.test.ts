import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startClub } from '../testing/startClub';
import { createLog } from './log';

test("a failed query is logged without the query's values", async () => {
  const club = await startClub();
  const lines: string[] = [];
  const err = await club.context.db.execute(sql`select ${'a-secret'} from nowhere`).catch((e) => e);
  createLog('info', { write: (line) => lines.push(line) }).error({ err }, 'Failed');
  expect(JSON.parse(lines[0] ?? '').err.message).toContain('"nowhere" does not exist');
  expect(lines[0]).not.toContain('a-secret');
});
