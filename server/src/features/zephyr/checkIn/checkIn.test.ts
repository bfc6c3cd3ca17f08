import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import type { TestClient } from '../../../testing/TestClient';
import {
  book,
  bookSlot,
  dayOf,
  FRIDAY,
  inboxOf,
  reservedDates,
  setRules,
  startFridays,
  startTraining,
  TUESDAY,
  tokensOf,
} from '../testing';

const ON = { check_in: { enabled: true } };

/** The club's clocks on the Friday. */
function at(time: string): string {
  return `${FRIDAY}T${time}+02:00`;
}

async function checkIn(who: TestClient, id: number): Promise<string> {
  return outcomeOf(await who.post(`/zephyr/reservations/${id}/check-in`));
}

it('is for the holder, the team and the board, from half an hour before the start', async () => {
  const { club, board, pcSet, early } = await startFridays(9, ON);
  const [captain, mate, member] = [
    await club.signIn('captain'),
    await club.signIn('member'),
    await club.signIn('member'),
  ];
  await captain.post('/zephyr/teams', { name: 'Reds', member_ids: [mate.user.id] });
  const ofTeam = await bookSlot(captain, pcSet, early, { is_team: true, amount: 2 });
  const own = await bookSlot(member, pcSet, early);

  club.clock.set(at('17:29'));
  expect(await checkIn(member, own)).toBe('too_early');
  club.clock.set(at('17:30'));
  expect(await checkIn(member, ofTeam)).toBe('forbidden');
  expect([
    await checkIn(mate, ofTeam),
    await checkIn(captain, ofTeam),
    await checkIn(board, own),
  ]).toEqual(['ok', 'ok', 'ok']);

  club.clock.set(at('19:00'));
  await club.runWorker();
  expect((await dayOf(board, FRIDAY)).equipment[0]?.amount_left).toBe(6);
});

it('releases a no-show at its deadline without the worker, unrefunded, and reports it', async () => {
  const { club, board, pcSet, early } = await startFridays(2, ON);
  const [captain, waiting] = [await club.signIn('captain'), await club.signIn('member')];
  const id = await bookSlot(captain, pcSet, early, { is_team: true, amount: 2 });
  await waiting.post(`/zephyr/watches/${FRIDAY}`);

  club.clock.set(at('18:14:59'));
  expect(await reservedDates(captain)).toEqual([FRIDAY]);
  club.clock.set(at('18:15'));
  expect(await checkIn(captain, id)).toBe('released');
  expect(await reservedDates(captain)).toEqual([]);
  expect(await tokensOf(captain)).toBe(3);
  await club.runWorker();
  expect((await inboxOf(captain)).filter((line) => line.includes('no-show'))).toHaveLength(1);
  expect((await inboxOf(waiting)).join()).toContain('A place has freed up');

  const { no_shows } = await answerOf('listNoShows', board.get('/zephyr/reports/no-shows'));
  expect(no_shows).toMatchObject([{ id, from: '18:00', amount: 2 }]);
  const range = `from=${FRIDAY}&to=${FRIDAY}`;
  expect((await board.get(`/zephyr/reports/usage?${range}`)).body).toMatchObject({
    days: [{ reserved: [0], no_shows: 1 }],
  });
  expect((await board.get(`/zephyr/reports/reservations.csv?${range}`)).body).toMatch(
    /"No-show".*"2026-10-23 18:15".*"18:00","20:00"/,
  );

  club.clock.set(at('19:00'));
  await bookSlot(waiting, pcSet, early);
  club.clock.set(at('19:14'));
  expect(await reservedDates(waiting), 'counted from when it was made').toEqual([FRIDAY]);
  club.clock.set(at('19:15'));
  expect(await reservedDates(waiting)).toEqual([]);
});

it('asks nothing of a reservation that had begun when check-in was turned on', async () => {
  const { club, board, pcSet, early, late } = await startFridays(2);
  const [begun, coming] = [await club.signIn('member'), await club.signIn('member')];
  await bookSlot(begun, pcSet, early);
  await bookSlot(coming, pcSet, late);
  club.clock.set(at('19:00'));
  await setRules(board, ON);
  club.clock.set(at('20:10'));
  await setRules(board, { check_in: { minutes: 5 } });
  expect(await reservedDates(coming), 'it keeps its quarter of an hour').toEqual([FRIDAY]);
  club.clock.set(at('20:15'));
  expect([await reservedDates(begun), await reservedDates(coming)]).toEqual([[FRIDAY], []]);
});

it('releases nothing that is for a whole day, or once check-in is off again', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const { slots } = await setRules(board, {
    ...ON,
    slots: [{ weekday: 5, from: '18:00', to: '20:00' }, { weekday: 2 }],
  });
  await book(board, pcSet, TUESDAY);
  await bookSlot(board, pcSet, slots[0]?.id);
  club.clock.set(at('18:10'));
  await setRules(board, { check_in: { enabled: false } });
  club.clock.set(at('19:00'));
  expect(await reservedDates(board)).toEqual([FRIDAY, TUESDAY]);
});

it('counts no no-show for the time that Zephyr was off', async () => {
  const { club, board, pcSet, early, late } = await startFridays(2, ON);
  const admin = await club.signIn('admin');
  const [shutOut, coming] = [await club.signIn('member'), await club.signIn('member')];
  await bookSlot(shutOut, pcSet, early);
  const id = await bookSlot(coming, pcSet, late);
  await admin.patch('/admin/settings', { apps: { zephyr: false } });
  club.clock.set(at('19:00'));
  await admin.patch('/admin/settings', { apps: { zephyr: true } });

  club.clock.set(at('20:15'));
  const { no_shows } = await answerOf('listNoShows', board.get('/zephyr/reports/no-shows'));
  expect(no_shows).toMatchObject([{ id }]);
});
