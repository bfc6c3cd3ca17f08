import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../core/clock';
import { callDiscord } from '../../core/discord/callDiscord';
import { answerOf } from '../../testing/answerOf';
import { failCalls } from '../../testing/bot';
import type { TestClub } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { drainOutbox } from '../outbox/drainOutbox';
import { discord as discordFeature } from '.';
import { announce } from './announce';
import { plainText } from './markdown';

const ANY_CALL = /./;
const CLOUDFLARE_PAGE = '<!DOCTYPE html><title>Access denied</title>';

async function post(club: Pick<TestClub, 'context'>, message: string): Promise<void> {
  await announce(club.context, { title: 'News', message, url: '/', dedupeKey: message });
  await drainOutbox(club.context);
}

async function inboxOf(client: TestClient): Promise<string[]> {
  const { notifications } = await answerOf('listInbox', client.get('/notifications/inbox'));
  return notifications.map(({ message }) => message);
}

describe('text for Discord', () => {
  test.each([
    [
      'See https://a.example/lan_party#seats_1, _now_',
      'See https://a.example/lan_party#seats_1, \\_now\\_',
    ],
    ['(https://a.example/~club)', '(https://a.example/~club)'],
    ['[prize](https://a.example/x_y)', '\\[prize\\](https://a.example/x_y)'],
    ['https://a.example<@1>', 'https://a.example\\<@1\\>'],
    ['1. one\n  - two\n-# three, 1.5', '1\\. one\n  \\- two\n\\-\\# three, 1.5'],
  ])('%j keeps its addresses and formats nothing', (text, markdown) => {
    expect(plainText(text, 2048)).toBe(markdown);
  });

  test('is cut only when it does not fit, and never inside an address', () => {
    expect(plainText('a'.repeat(256), 256)).toHaveLength(256);
    expect(plainText('Sign up at https://a.example/form/12345', 35)).toBe('Sign up at ...');
    const text = fc.string({
      unit: fc.constantFrom('*', 'a', '🎮', ' ', 'https://a.example/_'),
      size: 'large',
    });
    fc.assert(
      fc.property(text, (given) => plainText(given, 40).length <= 40),
      { seed: 1 },
    );
  });
});

describe('the webhook', () => {
  test('is called no more once it is deleted, the admin is told, and a new one works', async () => {
    const club = await startClub({ webhook: true });
    const [admin, board] = [await club.signIn('admin'), await club.signIn('board')];
    club.discord.webhooks.delete('1');
    const calls = failCalls(club, ANY_CALL, undefined);

    await post(club, 'one');
    await post(club, 'two');
    expect(await inboxOf(admin)).toEqual([expect.stringContaining('no longer exists')]);
    club.clock.advance(DAY);
    await post(club, 'three');
    expect(calls).toHaveLength(1);
    expect(await inboxOf(admin)).toHaveLength(2);
    expect(await inboxOf(board)).toEqual([]);
    expect(await discordFeature.examine?.(club.context)).toHaveLength(1);

    club.discord.webhooks.set('2', 'text');
    const webhookUrl = `${club.discord.url}/api/v10/webhooks/2/token`;
    await post(
      await club.addInstance({ discord: { ...club.context.settings.discord, webhookUrl } }),
      'four',
    );
    expect(club.discord.webhookPosts).toMatchObject([{ embeds: [{ description: 'four' }] }]);
  });

  test('of a forum is reported with a way out, and that way works', async () => {
    const club = await startClub({ webhook: true });
    const admin = await club.signIn('admin');
    club.discord.webhooks.set('1', 'forum');
    await post(club, 'one');
    expect(await inboxOf(admin)).toEqual([expect.stringContaining('thread_id')]);

    const { discord } = club.context.settings;
    const webhookUrl = `${discord.webhookUrl}?thread_id=5`;
    await post(await club.addInstance({ discord: { ...discord, webhookUrl } }), 'two');
    expect(club.discord.webhookPosts).toHaveLength(1);
  });

  test.each([
    ['a body', { status: 429, body: { retry_after: 300 } }],
    [
      "Cloudflare's page",
      { status: 429, body: CLOUDFLARE_PAGE, headers: { 'retry-after': '300' } },
    ],
  ])('waits as long as a rate limit says in %s', async (_name, answer) => {
    const club = await startClub({ webhook: true });
    failCalls(club, ANY_CALL, answer);
    await post(club, 'one');
    club.discord.intercept = undefined;
    for (const [wait, posts] of [
      [5 * MINUTE - SECOND, 0],
      [SECOND, 1],
    ] as const) {
      club.clock.advance(wait);
      await drainOutbox(club.context);
      expect(club.discord.webhookPosts).toHaveLength(posts);
    }
  });
});

describe('a call to Discord', () => {
  test.each([
    { status: 429, body: CLOUDFLARE_PAGE },
    { status: 403, body: CLOUDFLARE_PAGE },
    { status: 403, body: { code: 40333, message: 'internal network error' } },
  ])('names a block by Cloudflare, is not repeated, and blames no setting (%#)', async (answer) => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const calls = failCalls(club, ANY_CALL, answer);
    const { status, body } = await admin.post('/user/sync-all-discord-roles');
    expect([status, calls.length]).toEqual([502, 1]);
    expect(body).toMatchObject({
      error: expect.stringMatching(/Cloudflare is blocking [^.]*\. Nobody/),
    });
  });

  test('goes by the header when a rate limit has no retry_after', async () => {
    const club = await startClub();
    const calls = failCalls(club, ANY_CALL, {
      status: 429,
      body: {},
      headers: { 'retry-after': '3600' },
    });
    await expect(club.context.discord.listRoles()).rejects.toMatchObject({
      retryAfterMs: 3_600_000,
    });
    expect(calls).toHaveLength(1);
  });

  test('that gets no answer ends at its deadline', async () => {
    const club = await startClub();
    failCalls(club, ANY_CALL, 'silence');
    const call = callDiscord(`${club.discord.url}/api/v10/users/@me`, {
      from: club.url,
      deadlineMs: 20,
    });
    await expect(call).rejects.toThrow('Discord did not answer in time.');
  });
});

test('someone in membership screening is not yet in the server, at login and at either sync', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const member = await club.signIn({ ...admin.account, id: '950000000000000001', pending: true });
  const standing = async () => (await answerOf('getCurrentUser', member.get('/user'))).user;
  expect(await standing()).toMatchObject({ in_guild: false, is_member: false });

  await member.post('/user/sync-discord-roles');
  await admin.post('/user/sync-all-discord-roles');
  expect(await standing()).toMatchObject({ in_guild: false, is_member: false });

  member.account.pending = false;
  await member.post('/user/sync-discord-roles');
  expect(await standing()).toMatchObject({ in_guild: true, is_member: true });
});
