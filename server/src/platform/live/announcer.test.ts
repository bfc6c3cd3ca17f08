import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAnnouncer } from './announcer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = vi.advanceTimersByTimeAsync;

/** 1,000 tabs, and a server that answers their refetches one after another. */
function crowd(refetchMs: number) {
  const server = { freeAt: 0, longestQueue: 0 };
  const queueMs = (): number => Math.max(0, server.freeAt - Date.now());
  const announcer = createAnnouncer(async () => {
    if (queueMs() > 0) await new Promise((resolve) => setTimeout(resolve, queueMs()));
  });
  const tabs = Array.from({ length: 1000 }, () => ({
    tell: vi.fn(() => {
      server.freeAt = Date.now() + queueMs() + refetchMs;
      server.longestQueue = Math.max(server.longestQueue, queueMs());
    }),
  }));
  return {
    announcer,
    server,
    tabs,
    change(topic: string) {
      for (const tab of tabs) announcer.queue(tab, topic);
    },
    untold: () => tabs.filter((tab) => tab.tell.mock.calls.length === 0).length,
  };
}

test('a burst of changes reaches each tab once', async () => {
  const { change, tabs } = crowd(2);
  for (let join = 0; join < 50; join++) change('zephyr.events');
  change('club');
  await pass(60_000);
  for (const { tell } of tabs) expect(tell.mock.calls).toEqual([[['zephyr.events', 'club']]]);
});

test('tabs that fetch nothing are all told within a second', async () => {
  const { change, untold } = crowd(0);
  change('pokebot.wordle');
  await pass(1000);
  expect(untold()).toBe(0);
});

test.each([2, 10, 40])(
  'under steady changes and refetches of %i ms, the queue stays short and no tab is passed over',
  async (refetchMs) => {
    const { change, server, untold } = crowd(refetchMs);
    for (let turn = 0; turn < 50; turn++) {
      change('zephyr.events');
      await pass(refetchMs * 45);
    }
    expect(untold()).toBe(0);
    expect(server.longestQueue).toBeLessThanOrEqual(125);
  },
);

test('refetches that hold up the thread, as on the embedded database, are paced too', async () => {
  const refetchMs = 5;
  const blockedAt = new Map<number, number>();
  let blocked = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + blocked);
  function refetch(): void {
    blocked += refetchMs;
    blockedAt.set(Date.now(), (blockedAt.get(Date.now()) ?? 0) + refetchMs);
  }
  const announcer = createAnnouncer(async () => {});
  for (let tab = 0; tab < 1000; tab++) announcer.queue({ tell: () => setTimeout(refetch, 1) }, 'a');
  await pass(10_000);
  now.mockRestore();
  expect(blocked).toBe(1000 * refetchMs);
  expect(Math.max(...blockedAt.values())).toBeLessThanOrEqual(30);
});

test('a personal change goes first, and a burst of them is merged', async () => {
  const { announcer, change } = crowd(0);
  const own = { tell: vi.fn() };
  change('zephyr.events');
  for (let count = 0; count < 10; count++) {
    announcer.queueFirst(own, 'inbox');
    await pass(10);
    expect(own.tell).toHaveBeenCalledTimes(1);
  }
  await pass(300);
  expect(own.tell).toHaveBeenCalledTimes(2);
});
