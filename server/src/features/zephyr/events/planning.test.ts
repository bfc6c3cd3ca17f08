import { expect, it } from 'vitest';
import { MINUTE } from '../../../core/clock';
import { publishChange } from '../../../platform/live/publishChange';
import { answerOf } from '../../../testing/answerOf';
import { openLive } from '../../../testing/openLive';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import type { TestClient } from '../../../testing/TestClient';
import { eventOf, GAME_NIGHT, inboxOf, join, leave, planEvent } from '../testing';
import { describeEventPage } from './readEvents';

const list = (who: TestClient) => answerOf('listEvents', who.get('/zephyr/events'));

it('shows a draft to moderators only, and announces it when it is published', async () => {
  const club = await startClub({ webhook: true });
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const id = await planEvent(moderator, { draft: true });
  const path = `/zephyr/events/${id}`;
  const feed = async () => (await club.visitor().get('/zephyr/calendar.ics')).body;

  expect(await list(moderator)).toMatchObject([{ id, draft: true }]);
  for (const other of [member, club.visitor()]) {
    expect(await list(other)).toEqual([]);
    expect((await other.get('/zephyr/events/agenda')).body).toMatchObject({ coming: 0 });
    expect((await other.get(path)).status).toBe(404);
    expect((await other.get(`${path}/calendar.ics`)).status).toBe(404);
  }
  expect((await member.get(`${path}/seats`)).status).toBe(404);
  expect([(await join(member, id)).status, (await leave(member, id)).status]).toEqual([404, 404]);
  expect(outcomeOf(await join(moderator, id))).toContain('event_draft');
  expect(await feed()).not.toContain('Game Night');
  expect(await describeEventPage(club.context, path)).toBeNull();
  await club.runWorker();
  expect(club.discord.webhookPosts).toEqual([]);

  await answerOf('updateEvent', moderator.patch(path, { draft: false }));
  await answerOf('joinEvent', join(member, id));
  expect(await feed()).toContain('Game Night');
  await club.runWorker();
  expect(club.discord.webhookPosts).toMatchObject([
    { embeds: [{ title: 'New event: Game Night' }] },
  ]);
  expect(outcomeOf(await moderator.patch(path, { draft: true }))).toContain('event_joined');
});

it("tells no member's tab of a change to a draft", async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const [organiser, other] = [await openLive(moderator), await openLive(member)];
  await planEvent(moderator, { draft: true });
  await organiser.hears('zephyr.events');
  await publishChange(club.context, 'marker');
  await other.hears('marker');
  expect(other.heard).not.toContain('zephyr.events');
});

it('publishes several drafts in one announcement, or none if one is unknown', async () => {
  const club = await startClub({ webhook: true });
  const moderator = await club.signIn('moderator');
  const ids = [
    await planEvent(moderator, { draft: true, title: 'Quiz', date: '2026-11-02' }),
    await planEvent(moderator, { draft: true }),
  ];
  const publish = (ids: number[]) => moderator.post('/zephyr/events/publish', { ids });

  expect((await publish([...ids, 999])).status).toBe(404);
  expect(await list(club.visitor())).toEqual([]);
  await Promise.all([publish(ids), publish(ids)]);
  expect(await list(club.visitor())).toHaveLength(2);
  await club.runWorker();
  const description = 'Friday 23 October: Game Night\nMonday 2 November: Quiz';
  expect(club.discord.webhookPosts).toMatchObject([
    { embeds: [{ title: '2 new events', description }] },
  ]);
});

it('keeps an event of several days open until the end of its last', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  const times = { endDate: '2026-10-27', startTime: '18:00', endTime: '18:00' };
  const id = await planEvent(moderator, times);
  const agenda = async () => (await moderator.get('/zephyr/events/agenda')).body;

  const preview = await describeEventPage(club.context, `/zephyr/events/${id}`);
  expect(preview?.description).toContain('Friday 23 October, 18:00 to Tuesday 27 October, 18:00');
  expect((await member.get('/zephyr/calendar.ics')).body).toContain('DTEND:20261027T170000Z');
  for (const endDate of ['2026-10-22', '2026-11-23']) {
    const refused = await moderator.post('/zephyr/events', { ...GAME_NIGHT, endDate });
    expect(refused).toMatchObject({ status: 400, body: { field: 'endDate' } });
  }

  club.clock.set('2026-10-27T16:59:00Z');
  expect(await agenda()).toMatchObject({ coming: 1 });
  expect(outcomeOf(await join(member, id))).toBe('ok');
  club.clock.advance(MINUTE);
  expect(await agenda()).toMatchObject({ ended: 1 });
  expect(outcomeOf(await leave(member, id))).toContain('event_passed');
});

it('edits a series from one date on, and moves each date by as much', async () => {
  const club = await startClub();
  const [moderator, member] = [await club.signIn('moderator'), await club.signIn('member')];
  await planEvent(moderator, { repeatUntil: '2026-11-13', endDate: '2026-10-24' });
  const [, second = 0, third = 0, last = 0] = (await list(moderator)).map(({ id }) => id);
  await moderator.patch(`/zephyr/events/${third}`, { title: 'Special' });
  await join(member, last);

  const changes = { location: 'Attic', date: '2026-10-29', questions: [{ label: 'Pizza?' }] };
  await answerOf(
    'updateEvent',
    moderator.patch(`/zephyr/events/${second}?following=true`, changes),
  );
  const moved = { location: 'Attic', questions: [{ label: 'Pizza?', required: false }] };
  expect(await list(moderator)).toMatchObject([
    { date: '2026-10-23', endDate: '2026-10-24', location: 'Club Room', questions: [] },
    { ...moved, date: '2026-10-29', endDate: '2026-10-31' },
    { ...moved, date: '2026-11-05', endDate: '2026-11-07', title: 'Special' },
    { ...moved, date: '2026-11-12', endDate: '2026-11-14' },
  ]);
  expect(await inboxOf(member)).toEqual([expect.stringMatching(/^Changed: .*12 November.*Attic/)]);
});

it('renders Markdown for the page, and sends its words alone elsewhere', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const description = 'Bring **snacks** <b>';
  const id = await planEvent(moderator, { description, descriptionFormat: 'markdown' });

  expect(await eventOf(moderator, id)).toMatchObject({
    description,
    descriptionHtml: '<p>Bring <strong>snacks</strong> &lt;b&gt;</p>\n',
  });
  const [listed] = await list(moderator);
  expect([listed?.summary, listed?.descriptionHtml]).toEqual(['Bring snacks <b>', undefined]);
  expect((await moderator.get('/zephyr/calendar.ics')).body).toContain('Bring snacks <b>');

  await moderator.patch(`/zephyr/events/${id}`, { descriptionFormat: 'text' });
  expect(Object.keys(await eventOf(moderator, id))).not.toContain('summary');
});

it('keeps a cover for as long as an event or its copy shows it', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  const coverFile = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"/>');
  const upload = moderator.post('/zephyr/events/covers', { coverFile });
  const { cover } = await answerOf('uploadCover', upload);
  const [id, copy] = [await planEvent(moderator, { cover }), await planEvent(moderator, { cover })];
  async function statusLater(): Promise<number> {
    club.clock.advance(2 * MINUTE);
    await club.runWorker();
    return (await club.visitor().fetch(cover)).status;
  }

  const preview = await describeEventPage(club.context, `/zephyr/events/${id}`);
  expect(cover).toContain(preview?.pictureId);
  const foreign = { cover: `https://example.org${cover}` };
  expect(outcomeOf(await moderator.patch(`/zephyr/events/${id}`, foreign))).toContain(
    'unknown_cover',
  );

  const removal = { cover: null, expected: { cover } };
  await answerOf('updateEvent', moderator.patch(`/zephyr/events/${id}`, removal));
  expect(await statusLater()).toBe(200);
  await moderator.delete(`/zephyr/events/${copy}`);
  expect(await statusLater()).toBe(404);
});
