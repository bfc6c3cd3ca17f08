import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { eventOf, inboxOf, join, leave, MONDAY, planEvent, TUESDAY } from '../testing';

it('keeps an overnight event running past midnight, until its end', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const id = await planEvent(moderator, { date: MONDAY, startTime: '20:00', endTime: '08:00' });
  const outcomes = async () => [
    outcomeOf(await join(moderator, id)),
    (await answerOf('getAgenda', moderator.get('/zephyr/events/agenda'))).ended,
    outcomeOf(await moderator.post(`/zephyr/events/${id}`)),
  ];

  club.clock.set('2026-10-20T00:30:00+02:00');
  expect(await outcomes()).toEqual(['ok', 0, 'event_not_passed']);
  club.clock.set('2026-10-20T08:00:00+02:00');
  expect(await outcomes()).toEqual(['event_passed', 1, 'ok']);
});

it('ends an event at its end time, and lists it after those to come', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const morning = await planEvent(moderator, {
    date: MONDAY,
    startTime: '10:00',
    endTime: '12:00',
  });
  const next = await planEvent(moderator, { date: TUESDAY });
  club.clock.set('2026-10-19T15:00:00+02:00');

  expect(outcomeOf(await join(moderator, morning))).toBe('event_passed');
  expect(outcomeOf(await leave(moderator, morning))).toBe('event_passed');
  expect((await moderator.get('/zephyr/events')).body).toMatchObject([
    { id: next },
    { id: morning },
  ]);
});

it('pages the list, which the bare call gives whole', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  await planEvent(moderator, { date: '2026-10-02', repeatUntil: '2027-08-06' });
  const page = (number: number) =>
    answerOf('getAgenda', moderator.get(`/zephyr/events/agenda?page=${number}`));

  const pages = [await page(1), await page(2), await page(9)];
  expect(pages.map(({ events }) => events.length)).toEqual([20, 20, 5]);
  expect(pages[2]).toMatchObject({ page: 3, pages: 3, coming: 42, ended: 3 });
  expect(pages.flatMap(({ events }) => events)).toEqual(
    (await moderator.get('/zephyr/events')).body,
  );
});

it('counts a draft on the agenda for moderators only, whoever asked last', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const over = await planEvent(moderator, { date: MONDAY, startTime: '08:00', endTime: '09:00' });
  const draft = await planEvent(moderator, { date: '2026-10-18', draft: true });
  const next = await planEvent(moderator, { date: TUESDAY });

  expect((await moderator.get('/zephyr/events/agenda')).body).toMatchObject({
    events: [{ id: next }, { id: draft }, { id: over }],
    coming: 1,
    ended: 2,
  });
  for (const reader of [member, club.visitor()]) {
    expect((await reader.get('/zephyr/events/agenda')).body).toMatchObject({
      events: [{ id: next }, { id: over }],
      coming: 1,
      ended: 1,
    });
  }
});

it('tells attendees when their event moves into the past, and no more after that', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const id = await planEvent(moderator);
  await join(member, id);
  await moderator.patch(`/zephyr/events/${id}`, { date: '2026-10-16' });
  await moderator.patch(`/zephyr/events/${id}`, { location: 'Main Hall' });
  expect(await inboxOf(member)).toEqual([expect.stringMatching(/16 October.*in the past/)]);
});

it('counts and deletes the rest of a series by date', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const first = await planEvent(moderator, { repeatUntil: '2026-11-13' });
  const list = () => answerOf('listEvents', moderator.get('/zephyr/events'));
  const [, second = 0, third] = (await list()).map(({ id }) => id);
  await moderator.patch(`/zephyr/events/${third}`, { date: '2026-10-27' });

  expect((await eventOf(moderator, second)).laterInSeries).toBe(1);
  await moderator.delete(`/zephyr/events/${second}?following=true`);
  expect((await list()).map(({ id }) => id)).toEqual([first, third]);
});
