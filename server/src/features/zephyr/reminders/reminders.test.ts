import { expect, it } from 'vitest';
import { book, inboxOf, join, planEvent, startTraining, TUESDAY, tokensOf } from '../testing';

it('queues reminders and grants once, with two instances at work', async () => {
  const { club, board, pcSet } = await startTraining(10);
  const other = await club.addInstance();
  const workAt = (instant: string): Promise<unknown> => {
    club.clock.set(instant);
    return Promise.all([club.runWorker(), other.runWorker()]);
  };
  const [captain, waiting] = [await club.signIn('captain'), await club.signIn('member')];
  const event = await planEvent(board, { date: TUESDAY, startTime: '19:00', capacity: 1 });
  await join(captain, event);
  await join(waiting, event);
  await book(captain, pcSet, TUESDAY, 3);
  await waiting.delete(`/zephyr/reservations/${await book(waiting, pcSet, TUESDAY)}`);

  await workAt('2026-10-19T15:59:00Z');
  expect(await inboxOf(captain)).toEqual([]);
  await workAt('2026-10-19T16:00:00Z');
  await book(waiting, pcSet, TUESDAY);
  await workAt('2026-10-20T08:00:00Z');
  await workAt('2026-10-31T23:00:00Z');
  await workAt('2026-11-01T08:00:00Z');

  expect((await inboxOf(captain)).sort()).toEqual([
    'New equipment tokens: The refresh of Sunday 1 November added 5. You have 7 of 10.',
    'Tomorrow: Game Night: Tuesday 20 October, 19:00 at Club Room.',
    expect.stringContaining('Training tomorrow: You have 3 × PC Set on Tuesday 20 October.'),
  ]);
  expect(await tokensOf(captain)).toBe(7);
  expect(await inboxOf(waiting)).toEqual([]);
});

it('reminds late after downtime, never after the start, and again for a new date', async () => {
  const { club, board } = await startTraining(1);
  const morning = await planEvent(board, { title: 'Morning', date: TUESDAY, startTime: '09:00' });
  const evening = await planEvent(board, { title: 'Evening', date: TUESDAY, startTime: '19:00' });
  await join(board, morning);
  await join(board, evening);

  club.clock.set('2026-10-20T08:00:00Z');
  await club.runWorker();
  await board.patch(`/zephyr/events/${evening}`, { date: '2026-10-26' });
  club.clock.set('2026-10-25T17:00:00Z');
  await club.runWorker();

  expect(await inboxOf(board)).toEqual([
    expect.stringMatching(/^Today: Evening/),
    expect.stringMatching(/^Changed: Evening/),
    expect.stringMatching(/^Tomorrow: Evening/),
  ]);
});
