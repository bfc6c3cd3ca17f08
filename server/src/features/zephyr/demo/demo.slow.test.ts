import { expect, it } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../../app/demo/standIn/accounts';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { tryToBook } from '../testing';

// A member's choice is smallest on Wednesday night (today only) and on Thursday (Monday only).
it.each([
  ['Monday', '2027-02-01T00:05:00+01:00'],
  ['Wednesday', '2027-03-31T23:55:00+02:00'],
  ['Thursday', '2026-10-22T00:05:00+02:00'],
])('gives a demo that starts on a %s something to book, join and confirm', async (_, now) => {
  const club = await startClub({ demo: true, now });
  const member = await club.signIn(SAMPLE_ACCOUNTS.member);

  const { days } = await answerOf('getSchedule', member.get('/zephyr/schedule?weeks=2'));
  const offers = days.flatMap(({ date, equipment }) =>
    equipment.filter((item) => item.allowed_to_reserve).map(({ id }) => ({ id, date })),
  );
  const [offer = { id: 0, date: '' }] = offers;
  expect(outcomeOf(await tryToBook(member, offer.id, offer.date))).toBe('ok');
  expect(days.filter((day) => day.closure)).toHaveLength(1);

  const events = await answerOf('listEvents', member.get('/zephyr/events'));
  expect(events.filter(({ date }) => date < now.slice(0, 10))).toHaveLength(1);
  expect(events).toContainEqual(expect.objectContaining({ isOpenEvent: false, waitlistCount: 2 }));
});
