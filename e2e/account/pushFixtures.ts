import { chromium, type Page } from '@playwright/test';
import {
  type PushService,
  type StandInDevice,
  startPushService,
} from '../../server/src/platform/notifications/testing/startPushService';
import { browserOptions } from '../support/browserOptions';
import { test as base } from '../support/test';

/** A club that pushes to a stand-in service, in a browser that allows its service worker. */
export const test = base.extend<{ pushService: PushService }>({
  serviceWorkers: 'allow',

  // The headless shell denies notifications, whatever is granted.
  async context({ watchConsole }, use) {
    const browser = await chromium.launch(await browserOptions());
    const context = await browser.newContext();
    watchConsole(context);
    await use(context);
    await browser.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  async pushService({}, use) {
    const service = await startPushService();
    await use(service);
    await service.close();
  },

  clubOptions: ({ pushService }, use) => use({ settings: { pushHosts: [pushService.origin] } }),
});

/**
 * Chromium subscribes at Google's push service only, so this stands in for its `PushManager`. Each
 * new subscription is the next of `devices`. Clearing `standIn.key` in storage drops the current one.
 */
export async function subscribeAs(page: Page, devices: StandInDevice[]): Promise<void> {
  await page.addInitScript(
    (subscriptions) => {
      function current(): object | null {
        const key = localStorage.getItem('standIn.key');
        const subscription = subscriptions[Number(localStorage.getItem('standIn.count')) - 1];
        if (!key || !subscription) return null;
        return {
          endpoint: subscription.endpoint,
          options: { applicationServerKey: Uint8Array.from(JSON.parse(key)).buffer },
          toJSON: () => subscription,
          unsubscribe: async () => localStorage.removeItem('standIn.key'),
        };
      }
      Object.assign(PushManager.prototype, {
        getSubscription: async () => current(),
        async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
          localStorage.setItem('standIn.key', JSON.stringify([...applicationServerKey]));
          const count = Number(localStorage.getItem('standIn.count'));
          localStorage.setItem('standIn.count', String(count + 1));
          return current();
        },
      });
    },
    devices.map(({ subscription }) => subscription),
  );
}

export async function waitForWorker(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
