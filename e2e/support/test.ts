import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import type { Account } from '../../server/src/app/demo/standIn/accounts';
import { givePartner } from '../../server/src/features/pokebot/testing';
import {
  type ClubOptions,
  launchClub,
  type SignedIn,
  type TestClub,
  type TestRole,
} from '../../server/src/testing/launchClub';
import { sessionCookies } from './sessionCookies';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  clubOptions: ClubOptions;
  /** This test's own club: the real server and database, serving the production builds. */
  club: TestClub;
  /** Console errors that this test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
  /** Signs `page` in, with a partner unless told otherwise. The result makes API calls as them. */
  signIn(who: TestRole | Account, options?: { page?: Page; partner?: boolean }): Promise<SignedIn>;
  /** A page in another browser, with cookies of its own. */
  newBrowser(options?: BrowserContextOptions): Promise<Page>;
  watchConsole(context: BrowserContext): void;
}

// Chromium logs every refusal, and refusals are part of the product.
const ROUTINE = [/status of 4\d\d/, /Service Worker registration blocked by Playwright/];

export const test = base.extend<Fixtures>({
  clubOptions: [{}, { option: true }],

  async club({ clubOptions }, use) {
    const club = await launchClub(clubOptions);
    await use(club);
    await club.close();
  },

  baseURL: ({ club }, use) => use(club.url),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  expectedErrors: ({}, use) => use([]),

  async watchConsole({ expectedErrors }, use) {
    const errors: string[] = [];
    await use((context) => {
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
    });
    const allowed = [...ROUTINE, ...expectedErrors];
    expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  async context({ context, watchConsole }, use) {
    watchConsole(context);
    await use(context);
  },

  async newBrowser({ browser, baseURL, watchConsole }, use) {
    const opened: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
      opened.push(context);
      watchConsole(context);
      return context.newPage();
    });
    await Promise.all(opened.map((context) => context.close()));
  },

  async signIn({ club, page: firstPage }, use) {
    await use(async (who, { page = firstPage, partner = true } = {}) => {
      const client = await club.signIn(who);
      if (partner && !Object((await client.get('/user')).body).user.pokemon_name) {
        await givePartner(club.context, client.user);
      }
      await page.context().addCookies(await sessionCookies(client));
      return client;
    });
  },
});
