import { describe, expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import {
  book,
  bookSlot,
  dayOf,
  FRIDAY,
  inboxOf,
  MONDAY,
  NEXT_MONDAY,
  reservedDates,
  setRules,
  signInMany,
  startFridays,
  startTraining,
  TUESDAY,
  tokensOf,
  tryToBook,
  tryToBookSlot,
  WEDNESDAY,
} from '../testing';

const DEFAULTS = {
  slots: [
    { id: 1, weekday: 1, from: null, to: null, label: null },
    { id: 2, weekday: 2, from: null, to: null, label: null },
    { id: 3, weekday: 3, from: null, to: null, label: null },
  ],
  personal: { days_ahead: 4, per_day: 1, per_week: null },
  team: { days_ahead: 28, min: 2, max: 5, board_max: 10 },
  tokens: { enabled: true, start: 5, grant: 5, grant_days: [1, 15], cap: 10 },
  check_in: { enabled: false, minutes: 15 },
};

describe('changing the rules', () => {
  it('keeps what is left out, replaces the slots whole, and gives no id out twice', async () => {
    const { club, board } = await startTraining(1);
    const member = await club.signIn('member');
    expect((await member.get('/zephyr/rules')).body).toEqual(DEFAULTS);

    await setRules(board, { team: { max: 6 }, slots: [{ id: 2, weekday: 2 }, { weekday: 4 }] });
    const rules = await setRules(board, { slots: [{ weekday: 7, from: '22:00', to: '02:00' }] });
    expect(rules).toEqual({
      ...DEFAULTS,
      team: { ...DEFAULTS.team, max: 6 },
      slots: [{ id: 5, weekday: 7, from: '22:00', to: '02:00', label: null }],
    });
    expect((await member.get('/zephyr/rules')).body).toEqual(rules);
    expect(await setRules(board, DEFAULTS)).toEqual(DEFAULTS);
  });

  it('refuses bad ones with the field and the reason, and saves none of the change', async () => {
    const { board } = await startTraining(1);
    const night = { weekday: 7, from: '22:00', to: '02:00' };
    const cases: [object, string, RegExp][] = [
      [{ slots: [{ weekday: 8 }] }, 'slots.0.weekday', /7/],
      [{ slots: [{ ...night, to: '24:00' }] }, 'slots.0.to', /slots\.0\.to/],
      [{ slots: [{ ...night, to: null }] }, 'slots.0.to', /both a start and an end/],
      [
        { slots: [{ ...night, to: '22:00' }] },
        'slots.0.to',
        /cannot end at the time that it starts/,
      ],
      [
        { slots: [night, { weekday: 1 }] },
        'slots.1.from',
        /Monday \(the whole day\) overlaps Sunday 22:00–02:00/,
      ],
      [
        {
          slots: [
            { id: 1, weekday: 1 },
            { id: 1, weekday: 2 },
          ],
        },
        'slots.1.id',
        /Two slots/,
      ],
      [{ slots: [{ id: 99, weekday: 1 }] }, 'slots.0.id', /No slot has had this id/],
      [{ personal: { per_day: 0 } }, 'personal.per_day', /1/],
      [{ team: { min: 6 } }, 'team.min', /smallest team \(6\)/],
      [{ team: { board_max: 4 } }, 'team.board_max', /the board's \(4\)/],
      [{ tokens: { cap: 4 } }, 'tokens.cap', /start with more/],
      [{ tokens: { grant_days: [1, 1] } }, 'tokens.grant_days', /only once/],
      [{ tokens: { grant_days: [32] } }, 'tokens.grant_days.0', /31/],
      [{ check_in: { minutes: 0 } }, 'check_in.minutes', /1/],
    ];
    for (const [change, field, reason] of cases) {
      const refused = await board.patch('/zephyr/rules', {
        personal: { days_ahead: 9 },
        ...change,
      });
      expect(refused, field).toMatchObject({
        status: 400,
        body: { field, error: expect.stringMatching(reason) },
      });
    }
    expect((await board.get('/zephyr/rules')).body).toEqual(DEFAULTS);
  });

  it('cancels nothing, shows what no longer fits, and counts that against the new slots', async () => {
    const { club, board, pcSet } = await startTraining(3);
    const [captain, member] = [await club.signIn('captain'), await club.signIn('member')];
    await book(captain, pcSet, TUESDAY, 3);
    await book(member, pcSet, WEDNESDAY);
    await book(member, pcSet, MONDAY);
    const { slots } = await setRules(board, {
      slots: [{ weekday: 2, from: '19:00', to: '21:00' }, { weekday: 1 }],
      tokens: { start: 1, cap: 1 },
    });

    expect(await reservedDates(member)).toEqual([MONDAY, WEDNESDAY]);
    expect(await tokensOf(captain)).toBe(2);
    const { reservations } = await answerOf(
      'listComingReservations',
      board.get('/zephyr/rules/reservations'),
    );
    expect(reservations.map(({ misfit }) => misfit)).toEqual([
      null,
      'Its hours are not those of a slot.',
      'There is no training on Wednesdays.',
    ]);
    const inTheSlot = await tryToBookSlot(member, pcSet, slots[0]?.id, { date: TUESDAY });
    expect(outcomeOf(inTheSlot)).toBe('not_enough_equipment');
  });

  it('still gives a client that knows no rules its three days, first and closed', async () => {
    const { board } = await startFridays(1);
    const { days } = await answerOf('getSchedule', board.get('/zephyr/schedule'));
    expect(days.map(({ date, closure }) => [date, closure !== null])).toEqual([
      [MONDAY, true],
      [TUESDAY, true],
      [WEDNESDAY, true],
      [FRIDAY, false],
    ]);
  });
});

describe('timed slots', () => {
  it('share the stock, and a reservation without one takes them all', async () => {
    const { club, board, pcSet, early, late } = await startFridays(2);
    const people = await signInMany(club, 'member', 5);
    const outcomes: string[] = [];
    for (const [index, slot] of [undefined, early, undefined, late, late].entries()) {
      outcomes.push(outcomeOf(await tryToBookSlot(people[index] ?? board, pcSet, slot)));
      if (index !== 1) continue;
      const day = await dayOf(board, FRIDAY);
      expect([day, ...(day.slots ?? [])].map(({ equipment }) => equipment[0]?.amount_left)).toEqual(
        [0, 0, 1],
      );
    }
    expect(outcomes).toEqual(['ok', 'ok', 'not_enough_equipment', 'ok', 'not_enough_equipment']);
    expect((await tryToBookSlot(board, pcSet, 1)).body).toMatchObject({ field: 'slot_id' });
    expect(outcomeOf(await tryToBook(board, pcSet, TUESDAY))).toBe('no_training');

    const usage = await board.get(`/zephyr/reports/usage?from=${MONDAY}&to=${FRIDAY}`);
    expect(usage.body).toMatchObject({ days: [{ date: FRIDAY, reserved: [2] }] });
    const impact = await board.get(`/zephyr/equipment/${pcSet}/impact?amount=1`);
    expect(impact.body).toMatchObject({ reservations: [{ from: '18:00' }, { from: '20:00' }] });
  });

  it('are named in reminders, feeds and news of a free place, and end at their end', async () => {
    const { club, board, pcSet, early, late } = await startFridays(1);
    const [holder, waiting] = [await club.signIn('member'), await club.signIn('member')];
    const id = await bookSlot(holder, pcSet, late);
    expect(outcomeOf(await waiting.post(`/zephyr/watches/${FRIDAY}`))).toBe('ok');
    const { url } = await answerOf('createFeed', holder.post('/zephyr/feed'));
    expect((await holder.fetch(`/v1${url?.split('/v1')[1]}`)).body).toMatch(
      /DTSTART:20261023T180000Z\r\nDTEND:20261023T200000Z/,
    );

    club.clock.set('2026-10-22T16:00Z');
    await club.runWorker();
    expect((await inboxOf(holder)).join()).toContain(
      'You have PC Set on Friday 23 October, 20:00–22:00.',
    );
    await holder.delete(`/zephyr/reservations/${id}`);
    expect((await inboxOf(waiting)).join()).toContain(
      'reserved on Friday 23 October, 20:00–22:00.',
    );

    await bookSlot(holder, pcSet, early);
    club.clock.set('2026-10-23T18:00Z');
    expect(outcomeOf(await tryToBookSlot(waiting, pcSet, early))).toBe('past_date');
    await board.post('/zephyr/closures', { from: FRIDAY, to: FRIDAY, reason: 'Power cut' });
    expect(await reservedDates(holder), 'it had ended').toEqual([FRIDAY]);
  });
});

it('holds members to the quotas of a day and a week', async () => {
  const { club, board, pcSet } = await startTraining(9);
  await setRules(board, { personal: { days_ahead: 7, per_day: 2, per_week: 3 } });
  const member = await club.signIn('member');
  const outcomes: string[] = [];
  for (const day of [TUESDAY, TUESDAY, TUESDAY, WEDNESDAY, MONDAY, NEXT_MONDAY]) {
    outcomes.push(outcomeOf(await tryToBook(member, pcSet, day)));
  }
  expect(outcomes).toEqual(['ok', 'ok', 'already_reserved', 'ok', 'week_full', 'ok']);
  expect(
    Object.keys((await dayOf(member, TUESDAY)).equipment[0]?.user_reservation ?? {}),
  ).toHaveLength(2);
});

it('grants tokens by the rules that held on each day, and none while they are off', async () => {
  const { club, board, pcSet } = await startTraining(9);
  const captain = await club.signIn('captain');
  await book(captain, pcSet, TUESDAY, 4);

  club.clock.set('2026-11-02T09:00Z');
  await setRules(board, { tokens: { grant: 7, grant_days: [3, 6], cap: 30 } });
  expect(await tokensOf(captain)).toBe(6);
  club.clock.set('2026-11-03T09:00Z');
  expect(await tokensOf(captain)).toBe(13);

  await setRules(board, { tokens: { enabled: false } });
  await book(captain, pcSet, '2026-11-09', 5);
  club.clock.set('2026-11-07T09:00Z');
  await setRules(board, { tokens: { enabled: true } });
  expect(await tokensOf(captain)).toBe(13);
});
