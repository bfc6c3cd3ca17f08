import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { EVENTS_CHANNEL_ID } from '../../../app/demo/standIn/guild';
import { DAY } from '../../../core/clock';
import { answerOf } from '../../../testing/answerOf';
import { channelOf, deliverFor, settle, wordsOf } from '../../../testing/bot';
import { startClub } from '../../../testing/startClub';
import { events } from '../events/tables';
import { join, planEvent, signInMany } from '../testing';
import { EVENING, startWithEvent } from './testing';

describe("an event's message", () => {
  it('shows the time, the places and the buttons, pings nobody and replaces the webhook', async () => {
    const { club, id } = await startWithEvent(
      {
        title: '@everyone *LAN* [x](https://a.example)',
        capacity: 2,
        isOpen: false,
        formLink: 'https://forms.example/secret',
      },
      { webhook: true },
    );

    const [message, ...others] = channelOf(club);
    expect(others).toEqual([]);
    expect(club.discord.webhookPosts).toEqual([]);
    expect(message?.allowed_mentions).toEqual({ parse: [] });
    expect(wordsOf(message)).toContain('@everyone \\*LAN\\* \\[x\\]');
    expect(wordsOf(message)).toContain(`<t:${Date.parse('2026-10-23T17:00Z') / 1000}:F>`);
    expect(wordsOf(message)).toContain('0 of 2 taken');
    expect(JSON.stringify(club.discord.guild.scheduledEvents) + wordsOf(message)).not.toContain(
      'secret',
    );
    expect(message?.components[0]?.components).toMatchObject([
      { label: 'Join', custom_id: `join-event:${id}` },
      { label: 'Leave' },
      { url: `${club.url}/zephyr/events/${id}` },
    ]);
  });

  it('follows a burst of joins in one edit, and names nobody', async () => {
    const { club, id } = await startWithEvent({ capacity: 4 });
    const members = await signInMany(club, 'member', 6);
    await Promise.all(members.map((member) => join(member, id)));
    await deliverFor(club);

    expect(channelOf(club)).toMatchObject([{ edits: 1, allowed_mentions: { parse: [] } }]);
    expect(wordsOf(channelOf(club)[0])).toContain('4 of 4 taken, 2 waiting');
    expect(JSON.stringify(channelOf(club))).not.toContain('member-');
    await settle(club);
    expect(channelOf(club)).toMatchObject([{ edits: 1 }]);
  });

  it('follows an edit and a cancellation, as its scheduled event does', async () => {
    const { club, moderator, id } = await startWithEvent();
    const { scheduledEvents } = club.discord.guild;
    await moderator.patch(`/zephyr/events/${id}`, { title: 'Finals', startTime: '20:00' });
    await deliverFor(club);
    expect(wordsOf(channelOf(club)[0])).toContain('Finals');
    expect(scheduledEvents).toMatchObject([
      { name: 'Finals', scheduled_start_time: '2026-10-23T18:00:00.000Z' },
    ]);

    await moderator.delete(`/zephyr/events/${id}`);
    await deliverFor(club);
    expect(channelOf(club)).toMatchObject([
      { embeds: [{ title: 'Cancelled: Finals' }], components: [] },
    ]);
    expect(scheduledEvents).toEqual([]);
  });

  it('loses its buttons when the event ends', async () => {
    const { club } = await startWithEvent();
    club.clock.set('2026-10-23T20:00:00Z');
    await settle(club);
    expect(channelOf(club)).toMatchObject([{ components: [] }]);
    expect(wordsOf(channelOf(club)[0])).toContain('This event has ended');
  });

  it('is never there for a draft', async () => {
    const { club, moderator, id } = await startWithEvent({ draft: true });
    const shown = () => [channelOf(club).length, club.discord.guild.scheduledEvents.length];
    expect(shown()).toEqual([0, 0]);
    for (const draft of [false, true, false]) {
      await moderator.patch(`/zephyr/events/${id}`, { draft });
      await settle(club);
      expect(shown()).toEqual(draft ? [0, 0] : [1, 1]);
    }
  });

  it('goes while Zephyr is off, and comes back', async () => {
    const { club } = await startWithEvent();
    const admin = await club.signIn('admin');
    for (const zephyr of [false, true]) {
      await admin.patch('/admin/settings', { apps: { zephyr } });
      await settle(club);
      expect(channelOf(club)).toHaveLength(zephyr ? 1 : 0);
    }
  });

  it('follows the settings: links without the key, and a new channel', async () => {
    const { club, id } = await startWithEvent();
    const { guild } = club.discord;
    guild.channels.set('2', { name: 'news', type: 0, denied: 0n });
    Object.assign(club.context.settings.discord, { publicKey: undefined, eventsChannelId: '2' });
    await settle(club);

    expect(guild.commands).toEqual([]);
    expect(guild.messages).toMatchObject([{ channelId: '2' }]);
    expect(guild.messages[0]?.components[0]?.components).toEqual([
      { type: 2, style: 5, label: 'Join on the site', url: `${club.url}/zephyr/events/${id}` },
    ]);
  });

  it("fits Discord's limits with the longest texts and a cover", async () => {
    const club = await startClub({ bot: true });
    const moderator = await club.signIn('moderator');
    const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const upload = moderator.post('/zephyr/events/covers', { coverFile: png.toString('base64') });
    await planEvent(moderator, {
      title: '*'.repeat(100),
      description: '_'.repeat(4000),
      location: '|'.repeat(200),
      host: '`'.repeat(100),
      cover: (await answerOf('uploadCover', upload)).cover,
    });
    await deliverFor(club);
    expect(channelOf(club)).toMatchObject([{ channelId: EVENTS_CHANNEL_ID }]);
    expect(club.discord.guild.scheduledEvents[0]?.image).toMatch(/^data:image\/jpeg/);
  });
});

it('a term that is published at once comes a few at a time, in order, within the limits', async () => {
  const club = await startClub({ bot: true });
  const moderator = await club.signIn('moderator');
  for (const day of [20, 21, 22, 23]) {
    const plan = { title: `Day ${day}`, date: `2026-10-${day}`, repeatUntil: '2027-10-10' };
    await planEvent(moderator, { ...EVENING, ...plan, draft: true });
  }
  const ids = (await club.context.db.select().from(events)).map(({ id }) => id);
  expect(ids).toHaveLength(204);
  await answerOf('publishEvents', moderator.post('/zephyr/events/publish', { ids }));
  await deliverFor(club);
  const days = () => channelOf(club).map(({ embeds }) => embeds[0]?.title?.slice(4));
  expect(days()).toEqual(['20', '21', '22', '23', '20']);

  for (const _pass of [1, 2]) await settle(club);
  expect(days()).toHaveLength(8);
  club.clock.advance(DAY);
  await settle(club);
  expect(days()).toHaveLength(9);
  expect(club.discord.guild.scheduledEvents).toHaveLength(9);
  expect(club.discord.guild.rateLimitsHit).toBe(0);
});
