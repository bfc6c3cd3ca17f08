import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { startClub } from '../../testing/startClub';
import { announce } from '../discord/announce';
import { startWorker } from '../work/worker';
import { drainOutbox } from './drainOutbox';
import { outboxMessages } from './tables';

const news = (key: number) => ({
  title: `News ${key}`,
  message: 'Hi',
  url: '/',
  dedupeKey: `${key}`,
});

test('a message is sent only if its cause commits', async () => {
  const club = await startClub({ webhook: true });
  const failing = transaction(club.context, async (tx) => {
    await announce(tx, news(1));
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  await announce(club.context, news(2));
  await drainOutbox(club.context);
  expect(club.discord.webhookPosts).toMatchObject([{ embeds: [{ title: 'News 2' }] }]);
});

test('two instances queue and send each message once', async () => {
  const club = await startClub({ webhook: true });
  const both = [club.context, (await club.addInstance()).context];
  for (let key = 0; key < 60; key++) await Promise.all(both.map((one) => announce(one, news(key))));
  await Promise.all(both.map((context) => drainOutbox(context)));
  expect(club.discord.webhookPosts).toHaveLength(60);
});

test('a failed send waits longer each time, and is given up after eight', async () => {
  const club = await startClub({ webhook: true });
  let calls = 0;
  club.discord.intercept = () => ({ status: 500, body: { call: ++calls } });
  await announce(club.context, news(1));
  const callsAfter = async (wait: number) => {
    club.clock.advance(wait);
    await drainOutbox(club.context);
    return calls;
  };

  expect(await callsAfter(0)).toBe(1);
  expect(await callsAfter(MINUTE)).toBe(2);
  expect(await callsAfter(MINUTE)).toBe(2);
  for (let day = 0; day < 10; day++) await callsAfter(DAY);
  expect(calls).toBe(8);
  expect(await club.context.db.select().from(outboxMessages)).toMatchObject([
    { status: 'failed', error: 'Discord answered 500: an unreadable answer' },
  ]);
});

test('the worker sends an announcement that pings nobody and formats nothing', async () => {
  const club = await startClub({ webhook: true });
  const stop = startWorker(club.context);
  await announce(club.context, { ...news(1), message: '@everyone [prize](https://x.example) **' });
  await expect.poll(() => club.discord.webhookPosts, { timeout: 20_000 }).toHaveLength(1);
  await stop();
  expect(club.discord.webhookPosts[0]).toMatchObject({
    allowed_mentions: { parse: [] },
    embeds: [
      { description: '@everyone \\[prize\\](https://x.example) \\*\\*', url: `${club.url}/` },
    ],
  });
});
