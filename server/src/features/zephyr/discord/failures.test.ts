import { describe, expect, it } from 'vitest';
import { EVENTS_CHANNEL_ID } from '../../../app/demo/standIn/guild';
import { DAY, HOUR, MINUTE, SECOND } from '../../../core/clock';
import { PERMISSIONS } from '../../../platform/discord/permissions';
import { drainOutbox } from '../../../platform/outbox/drainOutbox';
import { channelOf, deliverFor, failCalls, settle, wordsOf } from '../../../testing/bot';
import { startClub } from '../../../testing/startClub';
import { inboxOf, join, planEvent } from '../testing';
import { EVENING, startWithEvent } from './testing';

const MESSAGES = /\/messages/;

describe('a message', () => {
  it.each([
    ['a rate limit', { status: 429, body: { retry_after: 40.5 } }],
    ['a 429 without a wait', { status: 429, body: { message: 'Slow down' } }],
    ["Cloudflare's page", { status: 429, body: '<html>Error 1015</html>' }],
    ["Cloudflare's block", { status: 403, body: { code: 40333 } }],
    ['the quota for old messages', { status: 400, body: { code: 30046 } }],
    ['that quota as a 429', { status: 429, body: { code: 30046, retry_after: 50 } }],
  ])('waits out %s, and then sends all that changed meanwhile', async (_name, answer) => {
    const { club, moderator, id } = await startWithEvent();
    const failed = failCalls(club, MESSAGES, answer, 1);
    await join(moderator, id);
    await deliverFor(club);
    await moderator.patch(`/zephyr/events/${id}`, { title: 'Finals' });
    await deliverFor(club, 5 * SECOND);
    expect(failed).toHaveLength(1);
    expect(channelOf(club)).toMatchObject([{ edits: 0 }]);

    await deliverFor(club, MINUTE);
    expect(channelOf(club)).toMatchObject([{ edits: 1 }]);
    expect(wordsOf(channelOf(club)[0])).toMatch(/Finals.*1 going/s);
  });

  it('outlasts an outage that the outbox gives up on', async () => {
    const { club, moderator, id } = await startWithEvent();
    failCalls(club, /./, { status: 503, body: 'Down' });
    await moderator.delete(`/zephyr/events/${id}`);
    await deliverFor(club, 5 * HOUR);

    club.discord.intercept = undefined;
    await settle(club);
    expect(wordsOf(channelOf(club)[0])).toContain('Cancelled');
    expect(club.discord.guild.scheduledEvents).toEqual([]);
  });

  it.each([
    ['by its nonce, when the history is closed', 10 * SECOND, PERMISSIONS['Read Message History']],
    ['in the history, when its nonce has lapsed', HOUR, 0n],
  ])('whose answer was lost is found %s', async (_how, pause, lacking) => {
    const club = await startClub({ bot: true });
    const { discord, context } = club;
    discord.guild.botPermissions &= ~lacking;
    const moderator = await club.signIn('moderator');
    discord.losesAnswer = (_url, method) => method === 'POST';
    const id = await planEvent(moderator, EVENING);
    await drainOutbox(context);
    expect(channelOf(club)).toHaveLength(1);

    discord.losesAnswer = undefined;
    await moderator.patch(`/zephyr/events/${id}`, { title: 'Finals' });
    club.clock.advance(pause);
    await deliverFor(club);
    expect(channelOf(club)).toMatchObject([{ embeds: [{ title: 'Finals' }] }]);
    expect(discord.guild.scheduledEvents).toMatchObject([{ name: 'Finals' }]);
  });

  it('is posted once by two instances', async () => {
    const club = await startClub({ bot: true });
    const second = await club.addInstance({ publicUrl: club.url });
    await planEvent(await club.signIn('moderator'), { repeatUntil: '2026-12-31' });
    await Promise.all([club.runWorker(), second.runWorker()]);
    await deliverFor(club);
    expect(channelOf(club)).toHaveLength(5);
  });

  it('that was deleted comes back with the next change, or when an admin asks', async () => {
    const { club, moderator, id } = await startWithEvent();
    const admin = await club.signIn('admin');
    const { guild } = club.discord;
    const causes = [
      () => moderator.patch(`/zephyr/events/${id}`, { title: 'Finals' }),
      () => admin.post('/admin/discord/resend'),
    ];
    for (const cause of causes) {
      Object.assign(guild, { messages: [], scheduledEvents: [] });
      await cause();
      await deliverFor(club);
      expect(channelOf(club)).toMatchObject([{ embeds: [{ title: 'Finals' }] }]);
      expect(guild.scheduledEvents).toHaveLength(1);
    }
  });

  it.each([
    ['does not exist', undefined],
    ['no access', PERMISSIONS['View Channel']],
    ['lacks a permission', PERMISSIONS['Embed Links']],
  ])('tells the admin "%s" once, and is posted when that is mended', async (advice, denied) => {
    const club = await startClub({ bot: true });
    const admin = await club.signIn('admin');
    const { channels } = club.discord.guild;
    const channel = { name: 'events', type: 0, denied: 0n };
    channels.clear();
    if (denied) channels.set(EVENTS_CHANNEL_ID, { ...channel, denied });
    await planEvent(await club.signIn('moderator'));
    for (const _try of [1, 2]) {
      await settle(club);
      club.clock.advance(5 * MINUTE);
    }
    expect(await inboxOf(admin)).toEqual([expect.stringContaining(advice)]);
    const { body } = await admin.get('/admin/discord');
    expect(body).toHaveProperty('hold_ups', [expect.stringContaining(advice)]);

    channels.set(EVENTS_CHANNEL_ID, channel);
    await settle(club);
    expect(channelOf(club)).toHaveLength(1);
  });
});

describe('a scheduled event', () => {
  it('is edited while it runs, and made anew when it is put off', async () => {
    const { club, moderator, id } = await startWithEvent({
      date: '2026-10-19',
      startTime: '10:05',
    });
    const { scheduledEvents } = club.discord.guild;
    const first = scheduledEvents[0]?.id;
    club.clock.advance(10 * MINUTE);
    await moderator.patch(`/zephyr/events/${id}`, { location: 'The Hall' });
    await deliverFor(club);
    expect(scheduledEvents).toMatchObject([
      { id: first, entity_metadata: { location: 'The Hall' } },
    ]);

    await moderator.patch(`/zephyr/events/${id}`, { date: '2026-10-20' });
    await deliverFor(club);
    expect(scheduledEvents).toMatchObject([{ scheduled_start_time: '2026-10-20T08:05:00.000Z' }]);
  });

  it('is not made for what has begun, which still gets its message', async () => {
    const { club } = await startWithEvent({ date: '2026-10-19', startTime: '09:00' });
    expect(channelOf(club)).toHaveLength(1);
    expect(club.discord.guild.scheduledEvents).toEqual([]);
    expect((await (await club.signIn('admin')).get('/admin/discord')).body).toHaveProperty(
      'hold_ups',
      [],
    );
  });

  it('that someone finished in Discord is made anew', async () => {
    const { club, moderator, id } = await startWithEvent();
    const { scheduledEvents } = club.discord.guild;
    for (const event of scheduledEvents) event.scheduled_end_time = '2026-10-01T00:00:00Z';
    await moderator.patch(`/zephyr/events/${id}`, { title: 'Finals' });
    await deliverFor(club);
    expect(scheduledEvents).toMatchObject([{ name: 'Game Night' }, { name: 'Finals' }]);
  });

  it('waits while the server has a hundred, and holds up no message', async () => {
    const { club, moderator } = await startWithEvent({ date: '2026-10-19' });
    const { scheduledEvents } = club.discord.guild;
    scheduledEvents.push(...Array(99).fill(scheduledEvents[0]));
    await planEvent(moderator, { title: 'Finals' });
    await deliverFor(club);
    expect([channelOf(club).length, scheduledEvents.length]).toEqual([2, 100]);

    club.clock.advance(DAY);
    await settle(club);
    expect(scheduledEvents.at(-1)?.name).toBe('Finals');
  });
});
