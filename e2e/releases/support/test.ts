import { join } from 'node:path';
import type { Release } from '@guildhall/sdk/contract';
import { checkBuild } from '../../../server/src/releases/builds/checkBuild';
import { type Files, readFolder } from '../../../server/src/releases/builds/readFolder';
import { Publisher, SERVER_TOKEN } from '../../../server/src/releases/testing/Publisher';
import { runGuildhall } from '../../../server/src/testing/guildhallCommand';
import { test as base } from '../../support/test';
import { Checkout } from './Checkout';

export const BUNDLED_TITLE = 'Zephyr Events';
export const CHANGED_TITLE = 'Fresh Events';

interface Fixtures {
  team: Publisher;
  /** Runs `guildhall remote …` against this test's club. */
  remote(
    args: string[],
    options?: { cwd?: string; token?: string },
  ): ReturnType<typeof runGuildhall>;
}

interface WorkerFixtures {
  /** A real build of Zephyr with a new title, whose events page crashes under `?crash`. */
  changedZephyr: { dist: string; files: Files; release: Release };
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  clubOptions: { settings: { publishToken: SERVER_TOKEN } },

  team: ({ club }, use) => use(new Publisher(club.url)),

  remote: ({ club }, use) =>
    use((args, { cwd = club.context.settings.dataDir, token = SERVER_TOKEN } = {}) =>
      runGuildhall(['remote', ...args], {
        cwd,
        env: { GUILDHALL_URL: club.url, GUILDHALL_TOKEN: token },
      }),
    ),

  changedZephyr: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const checkout = await Checkout.create();
      const page = 'remotes/zephyr/src/events/EventsPage.tsx';
      const start = 'export function EventsPage(): ReactNode {';
      const crash = "if (location.search === '?crash') throw new Error('A planted crash');";
      await checkout.copyRemote('zephyr');
      await checkout.edit(page, BUNDLED_TITLE, CHANGED_TITLE);
      await checkout.edit(page, start, start + crash);
      await checkout.npmRun('build', 'zephyr');

      const dist = join(checkout.folder, 'remotes/zephyr/dist');
      await use({ dist, ...checkBuild(await readFolder(dist)) });
      await checkout.remove();
    },
    { scope: 'worker' },
  ],
});
