import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { jobTurns } from '../../platform/work/tables';
import { startClub } from '../../testing/startClub';
import { conflict } from '../http/failure';
import { isLostRace } from './databaseError';
import { transaction } from './transaction';

const DEADLOCK = sql`do $$ begin raise deadlock_detected; end $$`;

test('a transaction that loses a race starts over, from its outermost level', async () => {
  const { context, clock } = await startClub();
  const steps: string[] = [];
  await transaction(context, async (tx) => {
    steps.push('outer');
    await tx.db.insert(jobTurns).values({ name: 'once', takenAt: clock.now() });
    await transaction(tx, async ({ db }) => {
      if (steps.push('inner') === 2) await db.execute(DEADLOCK);
    });
  });
  expect(steps).toEqual(['outer', 'inner', 'outer', 'inner']);
  expect(await context.db.$count(jobTurns)).toBe(1);
});

test('it gives up after three tries, and never repeats a refusal', async () => {
  const { context } = await startClub();
  const loser = vi.fn(({ db }) => db.execute(DEADLOCK));
  await expect(transaction(context, loser)).rejects.toSatisfy(isLostRace);
  expect(loser).toHaveBeenCalledTimes(3);

  const refused = vi.fn().mockRejectedValue(conflict('taken', 'It is taken.'));
  await expect(transaction(context, refused)).rejects.toThrow('It is taken.');
  expect(refused).toHaveBeenCalledOnce();
});
