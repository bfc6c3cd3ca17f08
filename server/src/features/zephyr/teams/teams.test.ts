import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import type { SignedIn } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import {
  bookSlot,
  dayOf,
  FRIDAY,
  type Fridays,
  inboxOf,
  reservedDates,
  startFridays,
  tokensOf,
} from '../testing';

interface Reds extends Fridays {
  captain: SignedIn;
  mate: SignedIn;
  team: number;
  /** Three PCs in the early slot, on four Fridays. */
  grant: object;
}

async function startReds(): Promise<Reds> {
  const fridays = await startFridays(4);
  const { club, pcSet, early } = fridays;
  const [captain, mate] = [await club.signIn('captain'), await club.signIn('member')];
  const made = captain.post('/zephyr/teams', { name: 'Reds', member_ids: [mate.user.id] });
  const { id: team } = await answerOf('createTeam', made);
  const term = { from: FRIDAY, until: '2026-11-13' };
  const grant = {
    team_id: team,
    equipment_id: pcSet,
    amount: 3,
    weekday: 5,
    slot_id: early,
    ...term,
  };
  return { ...fridays, captain, mate, team, grant };
}

it("lets a team's captain and the board keep its roster, and a teammate leave", async () => {
  const { club, board, captain, mate, team, pcSet, late } = await startReds();
  const rival = await club.signIn('captain');
  const path = `/zephyr/teams/${team}`;
  expect((await rival.post('/zephyr/teams', { name: 'reds', member_ids: [] })).body).toMatchObject({
    field: 'name',
  });
  expect((await captain.patch(path, { member_ids: [9999] })).body).toMatchObject({
    field: 'member_ids',
  });
  expect((await captain.patch(path, { captain_id: mate.user.id })).body).toMatchObject({
    field: 'captain_id',
  });
  expect(outcomeOf(await rival.patch(path, { name: 'Blues' }))).toBe('forbidden');
  expect(outcomeOf(await board.patch(path, { name: 'Blues' }))).toBe('ok');
  expect((await rival.get('/zephyr/teams')).body).toEqual({ teams: [] });

  const id = await bookSlot(captain, pcSet, late, { is_team: true, amount: 2 });
  expect((await mate.get('/zephyr/reservations')).body).toMatchObject({
    reservations: [{ id, team: 'Blues', is_holder: false }],
  });
  expect(outcomeOf(await mate.delete(`/zephyr/reservations/${id}`))).toBe('forbidden');
  expect(outcomeOf(await captain.delete(`${path}/membership`))).toBe('leads_team');
  await mate.delete(`${path}/membership`);
  expect(await reservedDates(mate)).toEqual([]);
});

it('books a term for free, skips closed and full days, and frees the coming weeks at its end', async () => {
  const { club, board, captain, mate, grant, pcSet, early, late } = await startReds();
  await board.post('/zephyr/closures', { from: '2026-10-30', to: '2026-10-30', reason: 'Exams' });
  await bookSlot(board, pcSet, early, { date: '2026-11-06', is_team: true, amount: 2 });

  const made = await answerOf('createStanding', board.post('/zephyr/standing', grant));
  expect(made).toEqual({
    id: made.id,
    booked: [FRIDAY, '2026-11-13'],
    skipped: [
      { date: '2026-10-30', reason: 'Closed: Exams' },
      { date: '2026-11-06', reason: 'Too full: only 2 left.' },
    ],
  });
  expect(await tokensOf(captain)).toBe(5);
  expect(await reservedDates(mate)).toEqual(made.booked);
  expect((await mate.get('/zephyr/teams')).body).toMatchObject({
    teams: [{ standing: [{ hours: '18:00–20:00', coming: 2 }] }],
  });
  // It counts against nobody's quota.
  await bookSlot(captain, pcSet, late);

  club.clock.set('2026-10-22T16:00Z');
  await club.runWorker();
  expect((await inboxOf(mate)).at(-1)).toBe(
    'Training tomorrow: Reds has 3 × PC Set on Friday 23 October, 18:00–20:00.',
  );

  club.clock.set('2026-10-24T08:00Z');
  expect(outcomeOf(await board.delete(`/zephyr/standing/${made.id}`))).toBe('ok');
  expect(await reservedDates(mate)).toEqual([FRIDAY]);
  expect(outcomeOf(await board.delete(`/zephyr/standing/${made.id}`))).toBe('unknown_standing');
});

it('names the field of a standing booking that cannot be', async () => {
  const { board, grant } = await startReds();
  const cases = { weekday: 2, slot_id: 1, until: '2028-01-01', amount: 0 };
  for (const [field, value] of Object.entries(cases)) {
    expect((await board.post('/zephyr/standing', { ...grant, [field]: value })).body).toMatchObject(
      { field },
    );
  }
});

it("keeps a team's weekly slot when its captain's account goes, and frees it with the last one", async () => {
  const { board, captain, mate, grant } = await startReds();
  await board.post('/zephyr/standing', grant);
  await captain.delete('/user/data', { username: captain.user.username });
  expect(await reservedDates(mate)).toHaveLength(4);
  await mate.delete('/user/data', { username: mate.user.username });
  expect((await board.get('/zephyr/teams')).body).toEqual({ teams: [] });
  expect((await dayOf(board, FRIDAY)).equipment[0]?.amount_left).toBe(4);
});

it('lets a captain who has lost the role leave, and the team keep its weekly slot', async () => {
  const { board, captain, mate, team, grant } = await startReds();
  await board.post('/zephyr/standing', grant);
  captain.account.roleIds = [];
  await captain.post('/auth/refresh');

  expect(outcomeOf(await captain.delete(`/zephyr/teams/${team}/membership`))).toBe('ok');
  expect(await reservedDates(captain)).toEqual([]);
  expect(await reservedDates(mate)).toHaveLength(4);
  expect((await mate.get('/zephyr/teams')).body).toMatchObject({
    teams: [{ captain_id: mate.user.id }],
  });
});

it("lets the board give a suspended captain's team, with its weekly slot, to another", async () => {
  const { club, board, captain, mate, team, grant } = await startReds();
  const heir = await club.signIn('captain');
  await board.post('/zephyr/standing', grant);
  const suspension = { reason: 'Spam', until: null };
  await board.post(`/moderation/users/${captain.user.id}/suspension`, suspension);

  const path = `/zephyr/teams/${team}`;
  const handOver = { captain_id: heir.user.id, member_ids: [mate.user.id] };
  expect(outcomeOf(await captain.patch(path, handOver))).toBe('suspended');
  expect((await board.patch(path, handOver)).body).toMatchObject({ captain_id: heir.user.id });
  expect(await reservedDates(captain)).toEqual([]);
  expect((await heir.get('/zephyr/reservations')).body).toMatchObject({
    reservations: Array(4).fill({ team: 'Reds', is_holder: true }),
  });
});
