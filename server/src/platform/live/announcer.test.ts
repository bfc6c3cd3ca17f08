import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAnnouncer } from './announcer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function crowd(load: number) {
  const announcer = createAnnouncer(() => load);
  const tabs = Array.from({ length: 1000 }, () => ({ tell: vi.fn() }));
  return {
    announcer,
    tabs,
    change(topic: string) {
      for (const tab of tabs) announcer.queue(tab, topic);
    },
    told: () => tabs.reduce((sum, tab) => sum + tab.tell.mock.calls.length, 0),
  };
}

test('a busy server tells 300 tabs a second, and each once however much changed meanwhile', () => {
  const { change, told, tabs } = crowd(1);
  for (let join = 0; join < 50; join++) change('zephyr.events');
  change('club');
  vi.advanceTimersByTime(1000);
  expect(told()).toBe(300);
  vi.advanceTimersByTime(60_000);
  expect(told()).toBe(1000);
  expect(tabs.at(-1)?.tell.mock.calls).toEqual([[['zephyr.events', 'club']]]);
});

test('a server with time to spare tells 1,000 tabs within a second', () => {
  const { change, told } = crowd(0);
  change('pokebot.wordle');
  vi.advanceTimersByTime(1000);
  expect(told()).toBe(1000);
});

test('under a steady flow of changes no tab is passed over', () => {
  const { change, tabs } = crowd(1);
  for (let join = 0; join < 35; join++) {
    change('zephyr.events');
    vi.advanceTimersByTime(100);
  }
  expect(tabs.filter((tab) => tab.tell.mock.calls.length === 0)).toEqual([]);
});

test('a personal change goes first, and a burst of them is merged', () => {
  const { announcer, change } = crowd(1);
  const own = { tell: vi.fn() };
  change('zephyr.events');
  for (let count = 0; count < 10; count++) {
    announcer.queueFirst(own, 'inbox');
    vi.advanceTimersByTime(10);
    expect(own.tell).toHaveBeenCalledTimes(1);
  }
  vi.advanceTimersByTime(300);
  expect(own.tell).toHaveBeenCalledTimes(2);
});
