import { expect, it } from 'vitest';
import { ROLES } from '../../../app/demo/standIn/accounts';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import { givePartner } from '../../pokebot/testing';
import {
  addStock,
  book,
  dayOf,
  inboxOf,
  MONDAY,
  NEXT_MONDAY,
  reservedDates,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
  WEDNESDAY,
} from '../testing';

it('opens Monday to members on Thursday at midnight, club time', async () => {
  const { club, pcSet } = await startTraining(5, { now: '2026-10-21T21:30:00Z' });
  const member = await club.signIn('member');
  expect(outcomeOf(await tryToBook(member, pcSet, '2026-10-26'))).toBe('too_far_ahead');
  expect(outcomeOf(await tryToBook(member, pcSet, '2026-10-27'))).toBe('too_far_ahead');

  club.clock.set('2026-10-21T22:30:00Z');
  expect(outcomeOf(await tryToBook(member, pcSet, '2026-10-26'))).toBe('ok');
  expect(await tryToBook(member, pcSet, '2026-10-27')).toMatchObject({
    status: 409,
    body: { error: 'Regular members can only reserve up to 4 days in advance' },
  });
});

it('lets a member book, cancel and book again, one a day across all equipment', async () => {
  const { club, board, pcSet } = await startTraining(5);
  const gameConsole = await addStock(board, 'Console', 2);
  const member = await club.signIn('member');
  const first = await book(member, pcSet, TUESDAY);
  expect(outcomeOf(await tryToBook(member, gameConsole, TUESDAY))).toBe('already_reserved');
  expect(outcomeOf(await board.delete(`/zephyr/reservations/${first}`))).toBe(
    'unknown_reservation',
  );

  await member.delete(`/zephyr/reservations/${first}`);
  const second = await book(member, pcSet, TUESDAY);

  expect(await reservedDates(member)).toEqual([TUESDAY]);
  await givePartner(club.context, member.user);
  const own = {
    amount: 1,
    user_id: member.user.id,
    reservation_id: second,
    profile_picture: expect.stringMatching(/418.*\.png$/),
  };
  expect((await dayOf(member, TUESDAY)).equipment).toMatchObject([
    {
      name: 'PC Set',
      amount_left: 4,
      allowed_to_reserve: false,
      user_reservation: { [member.user.username]: own },
    },
    { name: 'Console', amount_left: 2, allowed_to_reserve: false },
  ]);
  expect((await dayOf(board, TUESDAY)).equipment[0]?.allowed_to_reserve).toBe(true);
});

it('applies the rules of each role', async () => {
  const { club, board, pcSet } = await startTraining(20);
  const [member, captain] = [await club.signIn('member'), await club.signIn('captain')];
  expect((await tryToBook(await club.signIn('newcomer'), pcSet, TUESDAY)).status).toBe(403);
  expect((await tryToBook(member, pcSet, TUESDAY, 2)).status).toBe(403);
  expect(outcomeOf(await tryToBook(member, pcSet, '2026-10-22'))).toBe('no_training');
  expect(outcomeOf(await tryToBook(member, pcSet, '2026-10-14'))).toBe('past_date');
  expect(outcomeOf(await tryToBook(member, 999, TUESDAY))).toBe('unknown_equipment');

  expect(outcomeOf(await tryToBook(captain, pcSet, NEXT_MONDAY))).toBe('team_required');
  expect(outcomeOf(await tryToBook(captain, pcSet, MONDAY, 6))).toBe('wrong_amount');
  expect(outcomeOf(await tryToBook(captain, pcSet, '2026-11-17', 2))).toBe('too_far_ahead');
  await book(captain, pcSet, '2026-11-16', 4);
  expect(outcomeOf(await tryToBook(captain, pcSet, TUESDAY, 2))).toBe('not_enough_tokens');
  await book(captain, pcSet, MONDAY, 5);
  expect(await tokensOf(captain)).toBe(1);

  await book(board, pcSet, MONDAY, 10);
  await book(board, pcSet, '2027-10-18', 5);
  expect(await tokensOf(board)).toBe(0);
});

it('refunds once before the day, never on it, and always for the board', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const captain = await club.signIn('captain');
  const early = `/zephyr/reservations/${await book(captain, pcSet, TUESDAY, 3)}`;
  expect((await captain.delete(early)).body).toMatchObject({ tokens_refunded: 3 });
  expect(outcomeOf(await captain.delete(early))).toBe('already_cancelled');
  expect(await tokensOf(captain)).toBe(5);

  const late = await book(captain, pcSet, TUESDAY, 2);
  const byBoard = await book(captain, pcSet, WEDNESDAY, 3);
  club.clock.set('2026-10-19T22:00:00Z');
  await captain.delete(`/zephyr/reservations/${late}`, { cancellation_reason: 'Two are ill.' });
  expect(await tokensOf(captain)).toBe(0);

  club.clock.set('2026-10-21T12:00:00Z');
  await board.delete(`/zephyr/reservations/admin/${byBoard}`);
  expect(await tokensOf(captain)).toBe(3);
  expect(await inboxOf(captain)).toEqual([
    'Reservation cancelled: The board cancelled your reservation of 3 × PC Set on Wednesday 21 October. Tokens returned: 3 of 3.',
  ]);
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ id: late, date: TUESDAY, amount: 2, reason: 'Two are ill.' }],
  });

  const past = await book(captain, pcSet, WEDNESDAY);
  club.clock.set('2026-10-22T12:00:00Z');
  expect(outcomeOf(await captain.delete(`/zephyr/reservations/${past}`))).toBe('past_date');
  expect(outcomeOf(await board.delete(`/zephyr/reservations/admin/${past}`))).toBe('past_date');
});

it('lists upcoming reservations first, ten a page', async () => {
  const { club, board, pcSet } = await startTraining(5);
  for (const monday of ['2026-10-19', '2026-10-26', '2026-11-02', '2026-11-09']) {
    club.clock.set(`${monday}T08:00:00Z`);
    const { days } = await answerOf('getSchedule', board.get('/zephyr/schedule'));
    for (const { date } of days) await book(board, pcSet, date);
  }

  const first = await answerOf('listReservations', board.get('/zephyr/reservations'));
  expect(first).toMatchObject({ page: 1, pages: 2, upcoming: 3 });
  expect(first.reservations.map(({ date }) => date.slice(5)).join(' ')).toBe(
    '11-09 11-10 11-11 11-04 11-03 11-02 10-28 10-27 10-26 10-21',
  );
  expect((await board.get('/zephyr/reservations?page=2')).body).toMatchObject({
    reservations: [{ date: TUESDAY }, { date: MONDAY }],
  });
});

it('shows weeks from Monday, and everyone who booked whatever their username', async () => {
  const { club, board, pcSet } = await startTraining(5);
  for (const id of ['1001', '1002']) {
    const twin = await club.signIn({ id, username: '__proto__', roleIds: [ROLES.member.id] });
    await book(twin, pcSet, TUESDAY);
  }
  const [item] = (await dayOf(board, TUESDAY)).equipment;
  expect(Object.keys(item?.user_reservation ?? {})).toHaveLength(2);

  const { days } = await answerOf('getSchedule', board.get('/zephyr/schedule?week=2027-01-10'));
  expect(days.map(({ date }) => date)).toEqual(['2027-01-04', '2027-01-05', '2027-01-06']);
  expect((await board.get('/zephyr/schedule?week=2000-01-01')).body).toEqual({ days: [] });
  expect((await board.get('/zephyr/reservations/calendar/available')).body).toMatchObject({
    availability: {
      [TUESDAY]: { equipment: { 'PC Set': { amount_left: 3 } } },
      '2026-11-16': { equipment: { 'PC Set': { amount_left: 5 } } },
    },
  });
});
