import { expect, test } from 'vitest';
import { DAY } from '../../../core/clock';
import { answerOf } from '../../../testing/answerOf';
import type { SignedIn } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';

const ownEvents = (who: SignedIn) => answerOf('getOwnEvents', who.get('/zephyr/events/mine'));

test('a member gets what they joined or wait for, and a moderator what has to be confirmed', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  async function plan(title: string, date: string, guests: SignedIn[]): Promise<void> {
    const event = { title, date, description: 'Fun', location: 'The Hall', capacity: 1 };
    const { id } = await answerOf('createEvent', moderator.post('/zephyr/events', event));
    for (const guest of guests) await guest.post('/zephyr/events/join', { eventId: id });
  }
  await plan('Full', '2026-10-30', [moderator, member]);
  await plan('Joined', '2026-10-23', [member]);
  await plan("Someone else's", '2026-10-24', [moderator]);
  await plan('Over', '2026-10-20', [member]);
  await plan('Long over', '2026-10-19', []);
  club.clock.advance(2 * DAY);
  for (const each of [moderator, member]) await each.post('/auth/refresh');

  expect(await ownEvents(member)).toEqual({
    events: [
      expect.objectContaining({ title: 'Joined', joined: true }),
      expect.objectContaining({ title: 'Full', waitlistPosition: 1 }),
    ],
  });
  const { to_confirm } = await ownEvents(moderator);
  expect(to_confirm).toMatchObject({ count: 2, oldest: { title: 'Long over' } });
});
