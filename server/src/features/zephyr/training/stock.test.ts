import { join } from 'node:path';
import type { Hours } from '@guildhall/rules/zephyr/hours';
import { expect, it } from 'vitest';
import { driverError } from '../../../core/db/databaseError';
import { readBackup } from '../../../platform/backup/readBackup';
import { restoreBackup } from '../../../platform/backup/restoreBackup';
import { writeBackup } from '../../../platform/backup/writeBackup';
import { answerOf } from '../../../testing/answerOf';
import { startClub } from '../../../testing/startClub';
import { tally } from '../../../testing/tally';
import { temporaryFolder } from '../../../testing/temporaryFolder';
import {
  addStock,
  bookSlot,
  dayOf,
  FRIDAY,
  inboxOf,
  reservedDates,
  setRules,
  signInMany,
  startFridays,
  startTraining,
  tryToBookSlot,
} from '../testing';
import { equipment, reservations } from './tables';

// The embedded database has one connection, so these truly race only on PostgreSQL.

function verdict(write: PromiseLike<unknown>): PromiseLike<string | undefined> {
  return write.then(
    () => 'ok',
    (error) => driverError(error).constraint,
  );
}

it('is kept by the database itself, against writes that take no lock and ask no rule', async () => {
  const { club, pcSet } = await startTraining(3);
  const { db } = club.context;
  const row = { equipmentId: pcSet, isTeam: false, tokensPaid: 0, createdAt: club.clock.now() };
  const insert = (date: string, hours: Hours | null, amount: number) =>
    verdict(db.insert(reservations).values({ ...row, date, hours, amount }));

  const night = { start: 22 * 60, end: 26 * 60 };
  const race = await Promise.all(Array.from({ length: 20 }, () => insert(FRIDAY, night, 1)));
  expect(race.filter((outcome) => outcome === 'ok')).toHaveLength(3);
  expect(await insert('2026-10-24', null, 1)).toBe('within_stock');
  expect(await insert('2026-10-24', { start: 119, end: 180 }, 1)).toBe('within_stock');
  expect(await insert('2026-10-24', { start: 120, end: 180 }, 3)).toBe('ok');
  expect(await verdict(db.update(equipment).set({ amount: 2 }))).toBe('within_stock');
  expect(await verdict(db.update(reservations).set({ amount: 2 }))).toBe('within_stock');
});

it('can be lowered below what has ended, which a backup then restores as it was', async () => {
  const { club, board, pcSet, early } = await startFridays(3);
  await bookSlot(board, pcSet, early, { is_team: true, amount: 3 });
  club.clock.set('2026-10-23T18:00Z');
  await answerOf('updateEquipment', board.patch(`/zephyr/equipment/${pcSet}`, { amount: 1 }));

  const file = join(temporaryFolder(), 'club.backup');
  await writeBackup(club.context.db, file, club.clock);
  const restored = await startClub();
  await restoreBackup(restored.database.connection, await readBackup(file));
  const { db } = restored.context;
  expect(await db.select().from(reservations)).toMatchObject([
    { amount: 3, hours: { start: 18 * 60 } },
  ]);
  expect(await verdict(db.update(reservations).set({ amount: 2 }))).toBe('within_stock');
});

it('holds while slots, whole evenings, a standing booking and a change of rules race', async () => {
  const { club, board, pcSet, early, late } = await startFridays(4);
  const other = await club.addInstance();
  const members = await signInMany(club, 'member', 24);
  const team = await answerOf(
    'createTeam',
    board.post('/zephyr/teams', { name: 'Reds', member_ids: [] }),
  );
  const rush = members.map((member, index) =>
    tryToBookSlot(
      index % 2 ? member.on(other) : member,
      pcSet,
      [early, late, undefined][index % 3],
    ),
  );
  const grant = {
    team_id: team.id,
    equipment_id: pcSet,
    amount: 2,
    weekday: 5,
    from: FRIDAY,
    until: FRIDAY,
  };
  const moved = [
    { id: early, weekday: 5, from: '17:00', to: '19:00' },
    { id: late, weekday: 5, from: '19:00', to: '21:00' },
  ];
  const [outcomes] = await Promise.all([
    tally(rush),
    answerOf('createStanding', board.post('/zephyr/standing', grant)),
    Promise.race(rush).then(() => setRules(board, { slots: moved })),
  ]);

  expect(Object.keys(outcomes).sort()).toEqual(['not_enough_equipment', 'ok']);
  const held = await club.context.db.select().from(reservations);
  const inUse = [17, 18, 19, 20, 21].map((hour) =>
    held
      .filter(({ hours }) => hours && hours.start <= hour * 60 && hour * 60 < hours.end)
      .reduce((sum, { amount }) => sum + amount, 0),
  );
  expect(Math.max(...inUse)).toBe(4);
});

it('holds a member who races themselves over several kinds of equipment to the quota', async () => {
  const { club, board, early } = await startFridays(1, { personal: { per_day: 2 } });
  const member = await club.signIn('member');
  const items = await Promise.all(
    ['A', 'B', 'C', 'D', 'E', 'F'].map((name) => addStock(board, name, 1)),
  );
  expect(await tally(items.map((item) => tryToBookSlot(member, item, early)))).toEqual({
    ok: 2,
    already_reserved: 4,
  });
});

it("gives a no-show's unit to one of those who race for it, and tells its holder once", async () => {
  const { club, board, pcSet, early } = await startFridays(1, { check_in: { enabled: true } });
  const members = await signInMany(club, 'member', 8);
  await bookSlot(board, pcSet, early);
  club.clock.set('2026-10-23T16:15Z');
  const [outcomes] = await Promise.all([
    tally(members.map((member) => tryToBookSlot(member, pcSet, early))),
    club.runWorker(),
    dayOf(board, FRIDAY),
  ]);
  expect(outcomes).toEqual({ ok: 1, not_enough_equipment: 7 });
  expect(await reservedDates(board)).toEqual([]);
  expect((await inboxOf(board)).filter((line) => line.includes('no-show'))).toHaveLength(1);
});
