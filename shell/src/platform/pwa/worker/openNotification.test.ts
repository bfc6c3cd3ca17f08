import { afterEach, expect, it, vi } from 'vitest';
import { openNotification } from './openNotification';

afterEach(() => vi.useRealTimers());

/** Clicks a notification, and gives the addresses of the windows that this opened. */
async function click(url: string | undefined, { withSilentPage = false } = {}): Promise<string[]> {
  vi.useFakeTimers();
  const opened: string[] = [];
  const close = vi.fn();
  const windows = {
    matchAll: async () => (withSilentPage ? [{ postMessage: vi.fn(), focus: vi.fn() }] : []),
    openWindow: async (target: URL) => opened.push(target.href),
  };
  await Promise.all([openNotification(windows, { data: { url }, close }), vi.runAllTimersAsync()]);
  expect(close).toHaveBeenCalledOnce();
  return opened;
}

it('opens the page concerned when no window is open', async () => {
  expect(await click('/zephyr/events#7')).toEqual([`${location.origin}/zephyr/events#7`]);
});

it('opens a window when the open one does not answer, as the offline page does not', async () => {
  expect(await click('/zephyr', { withSilentPage: true })).toEqual([`${location.origin}/zephyr`]);
});

it.each([undefined, '//elsewhere.invalid/'])('opens the inbox for the address %s', async (url) => {
  expect(await click(url)).toEqual([`${location.origin}/user/inbox`]);
});
