import { afterEach, expect, test, vi } from 'vitest';
import { checkBrowser, explainChecks } from './checkBrowser';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function pretendPushBrowser(ready: Promise<unknown>): void {
  vi.stubGlobal('navigator', { serviceWorker: { ready } });
  vi.stubGlobal('window', { PushManager: {}, Notification: {} });
  vi.stubGlobal('Notification', { permission: 'granted' });
}

function workerWith(subscription: object | null): Promise<unknown> {
  return Promise.resolve({ pushManager: { getSubscription: async () => subscription } });
}

test('names the first step that stands between this browser and a push', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', {});
  expect(explainChecks(await checkBrowser())).toMatch('not supported in this browser');

  pretendPushBrowser(new Promise(() => {}));
  const waiting = checkBrowser();
  await vi.advanceTimersByTimeAsync(5000);
  expect(explainChecks(await waiting)).toBe('Service worker not registered');

  pretendPushBrowser(workerWith(null));
  expect(explainChecks(await checkBrowser())).toMatch('No push subscription found');

  pretendPushBrowser(workerWith({}));
  expect(explainChecks(await checkBrowser())).toBeNull();
});
