import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { book, join, MONDAY, planEvent, signInMany, startTraining } from '../testing';

it('counts events held, turnout, and active and new members, by month and in all', async () => {
  const { club, board, pcSet } = await startTraining(2);
  const [came, stayedAway, waited, trained] = await signInMany(club, 'member', 4);
  await club.signIn('outsider');
  const quiz = await planEvent(board, { title: '=Quiz', date: MONDAY, capacity: 2 });
  const lan = await planEvent(board, { title: 'LAN', date: '2026-11-07' });
  await planEvent(board, { date: '2026-11-08', draft: true });
  await planEvent(board, { date: '2026-11-28' });
  for (const member of [came, stayedAway, waited]) await join(member, quiz);
  await join(came, lan);
  await book(trained, pcSet, MONDAY);
  await board.call('PUT', `/zephyr/events/${quiz}/attendees/${came.user.id}/check-in`);

  // Half past midnight on the club's clocks, which is still October in UTC.
  club.clock.set('2026-10-31T23:30:00Z');
  await club.signIn('member');
  club.clock.set('2026-11-20T12:00:00Z');
  const moderator = await club.signIn(board.account);
  await moderator.post(`/zephyr/events/${quiz}`);

  const period = 'from=2026-10-01&to=2026-11-30';
  expect(await answerOf('getFigures', moderator.get(`/zephyr/events/figures?${period}`))).toEqual({
    total: { events: 2, unconfirmed: 1, sign_ups: 2, came: 1, active_members: 2, new_members: 6 },
    months: [
      {
        month: '2026-10',
        events: 1,
        unconfirmed: 0,
        sign_ups: 2,
        came: 1,
        active_members: 2,
        new_members: 5,
      },
      {
        month: '2026-11',
        events: 1,
        unconfirmed: 1,
        sign_ups: 0,
        came: 0,
        active_members: 1,
        new_members: 1,
      },
    ],
  });
  const csv = async (by) =>
    (await moderator.get(`/zephyr/events/figures.csv?${period}&by=${by}`)).body;
  expect(await csv('month')).toContain('"Whole period",2,1,2,1,50,2,6\r\n');
  expect(await csv('event')).toContain(
    `"2026-10-19","'=Quiz",2,1,50\r\n"2026-11-07","LAN",1,,\r\n`,
  );
  expect((await moderator.get('/zephyr/events/figures?from=2010-01-01&to=2026-01-01')).status).toBe(
    400,
  );

  for (const { account, user } of [came, stayedAway, waited]) {
    const leaver = await club.signIn(account);
    expect((await leaver.delete('/user/data', { username: user.username })).status).toBe(200);
  }
  expect(await csv('event')).toContain(`"'=Quiz",2,1,50\r\n"2026-11-07","LAN",0,,\r\n`);
});
