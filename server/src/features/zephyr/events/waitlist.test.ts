import { expect, it } from 'vitest';
import { startClub } from '../../../testing/startClub';
import { eventOf, inboxOf, join, leave, planEvent, signInMany } from '../testing';

it('promotes in order when someone leaves or the capacity rises', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const [first, second, third] = [
    await club.signIn('member'),
    await club.signIn('member'),
    await club.signIn('member'),
  ];
  const id = await planEvent(moderator, { capacity: 1, formLink: 'https://forms.example/a' });
  for (const member of [first, second, third]) await join(member, id);
  expect((await join(third, id)).body).toEqual({ success: true, waitlistPosition: 2 });

  await leave(first, id);
  await join(first, id);
  expect(await eventOf(second, id)).toMatchObject({
    joined: true,
    attendeesCount: 1,
    waitlistCount: 2,
  });
  expect(await eventOf(third, id)).toMatchObject({ joined: false, waitlistPosition: 1 });
  expect(await inboxOf(second)).toEqual([expect.stringContaining('You have a place: Game Night')]);
  expect(await inboxOf(third)).toEqual([]);

  await moderator.patch(`/zephyr/events/${id}`, { capacity: 2 });
  expect((await eventOf(third, id)).joined).toBe(true);

  await moderator.patch(`/zephyr/events/${id}`, { capacity: 1 });
  await leave(second, id);
  expect(await eventOf(first, id)).toMatchObject({ attendeesCount: 1, waitlistPosition: 1 });

  await moderator.patch(`/zephyr/events/${id}`, { capacity: null });
  expect(await eventOf(first, id)).toMatchObject({ joined: true, waitlistCount: 0 });
});

it('never goes over its capacity when people join and leave at once', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const members = await signInMany(club, 'member', 12);
  const id = await planEvent(moderator, { capacity: 3 });

  await Promise.all(members.map((member) => join(member, id)));
  expect(await eventOf(moderator, id)).toMatchObject({ attendeesCount: 3, waitlistCount: 9 });

  await Promise.all(members.slice(0, 6).map((member) => leave(member, id)));
  expect(await eventOf(moderator, id)).toMatchObject({ attendeesCount: 3, waitlistCount: 3 });
});
