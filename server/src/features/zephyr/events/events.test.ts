import { expect, it } from 'vitest';
import { auditEntries } from '../../../platform/audit/tables';
import { answerOf } from '../../../testing/answerOf';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { tally } from '../../../testing/tally';
import { givePartner } from '../../pokebot/testing';
import { eventOf, GAME_NIGHT, inboxOf, join, leave, planEvent } from '../testing';
import { describeEventPage } from './readEvents';
import { experienceOf } from './testing';

const FORM = 'https://forms.example/game-night';

it('lists events by date, with names for those who may see them', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  await member.post('/user/profile', { name: 'Zoë O’Brien-Müller', nickname: 'ace' });
  const later = await planEvent(moderator, { date: '2027-03-01' });
  const id = await planEvent(moderator, { formLink: FORM });

  expect((await join(member, id)).body).toMatchObject({ redirectUri: FORM });
  await join(member, id);

  const listed = await answerOf('listEvents', club.visitor().get('/zephyr/events'));
  expect(listed).toMatchObject([
    { id, attendeesCount: 1, joined: false, formLink: FORM },
    { id: later, date: '2027-03-01', attendeesCount: 0 },
  ]);
  expect(listed[0]).not.toHaveProperty('attendee_users');
  expect(await eventOf(member, id)).toMatchObject({
    joined: true,
    attendee_users: [{ name: 'ace', user_id: member.user.id }],
  });
  await givePartner(club.context, member.user);
  expect((await eventOf(moderator, id)).attendee_users).toMatchObject([
    { name: 'Zoë O’Brien-Müller', profile_picture: expect.stringMatching(/418.*\.png$/) },
  ]);

  await leave(member, id);
  expect(await eventOf(member, id)).toMatchObject({ joined: false, attendeesCount: 0 });
});

it('keeps an event closed unless told otherwise, and its form from non-members', async () => {
  const club = await startClub();
  const [moderator, newcomer] = [await club.signIn('moderator'), await club.signIn('newcomer')];
  const id = await planEvent(moderator, { isOpen: undefined, formLink: FORM });
  await moderator.patch(`/zephyr/events/${id}`, { title: 'Members only' });

  expect(await join(newcomer, id)).toMatchObject({
    status: 403,
    body: { error: 'This event is closed. Only members can join.' },
  });
  expect((await eventOf(newcomer, id)).formLink).toBeNull();
  expect((await eventOf(club.visitor(), id)).formLink).toBeNull();
  expect((await eventOf(moderator, id)).formLink).toBe(FORM);

  for (const [flags, outcome] of [
    [{ isOpen: true }, 'ok'],
    [{ isOpenEvent: false }, 'forbidden'],
    [{ isOpenEvent: true }, 'ok'],
  ] as const) {
    await moderator.patch(`/zephyr/events/${id}`, flags);
    expect(outcomeOf(await join(newcomer, id))).toBe(outcome);
  }
});

it('refuses a bad plan, also when an edit would make it one', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const create = async (plan: object) =>
    outcomeOf(await moderator.post('/zephyr/events', { ...GAME_NIGHT, ...plan }));
  expect(await create({ title: '   ' })).toBe('invalid_request');
  expect(await create({ date: '2027-02-30' })).toBe('invalid_request');
  expect(await create({ formLink: 'javascript:alert(1)' })).toBe('bad_form_link');
  expect(await create({ repeatUntil: '2030-01-01' })).toBe('bad_repeat');

  const id = await planEvent(moderator, { startTime: '19:00', endTime: '22:00', formLink: FORM });
  const edit = async (changes: object) =>
    outcomeOf(await moderator.patch(`/zephyr/events/${id}`, changes));
  expect(await edit({ startTime: null })).toBe('bad_times');
  expect(await edit({ startTime: null, endTime: null, formLink: '' })).toBe('ok');
  expect((await moderator.get('/zephyr/events')).body).toMatchObject([
    { startTime: null, formLink: null },
  ]);
});

it('is confirmed after club midnight, and pays those who came once', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const [came, absent, walkIn] = [
    await club.signIn('member'),
    await club.signIn('member'),
    await club.signIn('newcomer'),
  ];
  const people = [came, absent, walkIn];
  for (const { user } of people) await givePartner(club.context, user);
  const start = await experienceOf(club, came);
  const id = await planEvent(moderator, { capacity: 2 });
  const path = `/zephyr/events/${id}`;
  const addWalkIn = async () =>
    outcomeOf(await moderator.post(`${path}/attendees`, { userId: walkIn.user.id }));
  await join(came, id);
  await join(absent, id);
  expect(await addWalkIn()).toBe('event_not_started');

  club.clock.set('2026-10-23T21:59:00Z');
  expect(outcomeOf(await moderator.post(path))).toBe('event_not_passed');
  club.clock.set('2026-10-23T22:00:00Z');
  expect(outcomeOf(await join(walkIn, id))).toBe('event_passed');
  expect(outcomeOf(await leave(absent, id))).toBe('event_passed');

  const found = await answerOf('findPeople', moderator.get('/zephyr/people?search=NEWCOMER'));
  expect(found.people).toMatchObject([{ user_id: walkIn.user.id }]);
  expect((await moderator.get('/zephyr/people?search=%25')).body).toEqual({ people: [] });
  expect(await addWalkIn()).toBe('ok');
  await moderator.delete(`${path}/attendees/${absent.user.id}`);
  expect(await tally([1, 2, 3].map(() => moderator.post(path)))).toEqual({
    ok: 1,
    event_confirmed: 2,
  });

  const experience = await Promise.all(people.map((person) => experienceOf(club, person)));
  expect(experience).toEqual([start + 100, start, start + 100]);
  expect((await came.get('/zephyr/events')).body).toEqual([]);
  expect(await eventOf(came, id)).toMatchObject({ confirmed: true, attendeesCount: 2 });
  const log = await club.context.db.select().from(auditEntries).orderBy(auditEntries.id);
  expect(log.map(({ action }) => action)).toEqual([
    'event.create',
    'event.add-walk-in',
    'event.remove-attendee',
    'event.confirm',
  ]);
});

it('tells attendees of a new time and of a cancellation, but not of a new description', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const path = `/zephyr/events/${await planEvent(moderator)}`;
  const [event] = await answerOf('listEvents', member.get('/zephyr/events'));
  await member.post('/zephyr/events/join', { eventId: event?.id });

  await moderator.patch(path, { ...GAME_NIGHT, description: 'Bring two controllers.' });
  await moderator.patch(path, { startTime: '20:00' });
  await moderator.delete(path);

  expect(await inboxOf(member)).toEqual([
    'Changed: Game Night: It is now "Game Night", Friday 23 October, 20:00 at Club Room.',
    'Cancelled: Game Night: It was planned for Friday 23 October, 20:00 at Club Room.',
  ]);
  expect((await member.get(path)).status).toBe(404);
});

it('makes a weekly series once, announces it once, and deletes the rest of it', async () => {
  const club = await startClub({ webhook: true });
  const moderator = await club.signIn('moderator');
  const plan = { ...GAME_NIGHT, title: '@everyone night', repeatUntil: '2026-11-13' };
  const create = () => moderator.post('/zephyr/events', plan, { 'idempotency-key': 'series' });
  const list = () => answerOf('listEvents', moderator.get('/zephyr/events'));
  await Promise.all([create(), create()]);
  await planEvent(moderator, { date: '2026-10-01' });

  const series = (await list()).slice(0, -1);
  expect(series.map(({ date }) => date)).toEqual([
    '2026-10-23',
    '2026-10-30',
    '2026-11-06',
    '2026-11-13',
  ]);
  await club.runWorker();
  expect(club.discord.webhookPosts).toMatchObject([
    { embeds: [{ title: 'New event: @everyone night' }], allowed_mentions: { parse: [] } },
  ]);

  await moderator.delete(`/zephyr/events/${series[2]?.id}?following=true`);
  await moderator.delete(`/zephyr/events/${series[0]?.id}`);
  expect((await list()).map(({ date }) => date)).toEqual(['2026-10-30', '2026-10-01']);
});

it('keeps markup in a title as typed, also for link previews', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const title = '</script><b>x';
  const id = await planEvent(moderator, { title, description: 'Long.\n'.repeat(100) });

  expect((await eventOf(club.visitor(), id)).title).toBe(title);
  const preview = await describeEventPage(club.context, `/zephyr/events/${id}`);
  expect(preview?.title).toBe(title);
  expect(preview?.description).toMatch(/^Friday 23 October at Club Room\. Long\. .*\.\.\.$/);
  expect(preview?.description).toHaveLength(160);
  expect(await describeEventPage(club.context, '/zephyr/events/99999999999')).toBeNull();
});

it('takes a form link without a scheme as https, and points to it after a waitlist', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const id = await planEvent(moderator, { capacity: 1, formLink: 'forms.example.org/x' });
  expect((await join(moderator, id)).body).toMatchObject({
    redirectUri: 'https://forms.example.org/x',
  });
  await join(member, id);
  await leave(moderator, id);
  expect(await inboxOf(member)).toEqual([expect.stringContaining('fill in the sign-up form')]);
});

it('gives someone outside the Discord server counts, and names once they have a place', async () => {
  const club = await startClub();
  const [moderator, outsider] = [await club.signIn('moderator'), await club.signIn('outsider')];
  const [joined, full] = [await planEvent(moderator), await planEvent(moderator, { capacity: 1 })];
  for (const id of [joined, full]) await join(moderator, id);
  expect(await eventOf(outsider, joined)).toMatchObject({ attendeesCount: 1, attendee_users: [] });
  for (const id of [joined, full]) await join(outsider, id);

  const listed = await answerOf('listEvents', outsider.get('/zephyr/events'));
  expect(listed.map((event) => event.attendee_users?.length)).toEqual([2, 0]);
  expect((await answerOf('getAgenda', outsider.get('/zephyr/events/agenda'))).events).toEqual(
    listed,
  );
  expect((await eventOf(await club.signIn('newcomer'), full)).attendee_users).toHaveLength(1);
});

it("keeps two moderators' edits, and shows the later one a field that both changed", async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const id = await planEvent(moderator, { capacity: 8 });
  const edit = (changes: object) => moderator.patch(`/zephyr/events/${id}`, changes);
  await edit({ capacity: 12, expected: { capacity: 8 } });
  await edit({ title: 'Quiz', expected: { title: 'Game Night' } });

  expect(await edit({ capacity: null, expected: { capacity: 8 } })).toMatchObject({
    status: 409,
    body: { conflicts: { capacity: 12 } },
  });
  expect(await eventOf(moderator, id)).toMatchObject({ title: 'Quiz', capacity: 12 });
  expect((await edit({ endTime: '20:00' })).body).toMatchObject({ field: 'startTime' });
});
