import { join } from 'node:path';
import {
  checkBuild,
  type RemoteBuild,
} from '../../../server/src/platform/releases/builds/checkBuild';
import { readFolder } from '../../../server/src/platform/releases/builds/files';
import { Publisher, SERVER_TOKEN } from '../../../server/src/platform/releases/testing/Publisher';
import { runGuildhall } from '../../../server/src/testing/guildhallCommand';
import { test as base } from '../../support/test';
import { Checkout } from './Checkout';

export const BUNDLED_TITLE = 'Zephyr Events';
export const CHANGED_TITLE = 'Fresh Events';

interface Fixtures {
  team: Publisher;
  checkout: Checkout;
  /** Runs `guildhall remote …` against this test's club. */
  remote(
    args: string[],
    options?: { cwd?: string; token?: string },
  ): ReturnType<typeof runGuildhall>;
  changedZephyr: RemoteBuild;
}

/**
 * A real build of Zephyr with a new title, whose events page crashes under `?crash`. Under
 * `?faulty`, a click on it throws and rejects a promise.
 */
async function buildChangedZephyr(checkout: Checkout): Promise<RemoteBuild> {
  const page = 'remotes/zephyr/src/events/EventsPage.tsx';
  const start = 'export function EventsPage(): ReactNode {';
  const crash = "if (location.search === '?crash') throw new Error('A planted crash');";
  const faults = `if (location.search === '?faulty') document.onclick = () => {
    Promise.reject(new RangeError('A planted rejection'));
    throw new Error('A planted fault for ' + location.hash.slice(1));
  };`;
  await checkout.copyRemote('zephyr');
  await checkout.edit(page, BUNDLED_TITLE, CHANGED_TITLE);
  await checkout.edit(page, start, start + crash + faults);
  await checkout.npmRun('build', 'zephyr');
  return checkBuild(await readFolder(join(checkout.folder, 'remotes/zephyr/dist')));
}

let changedZephyr: RemoteBuild | undefined;

export const test = base.extend<Fixtures>({
  clubOptions: { settings: { publishToken: SERVER_TOKEN } },

  team: ({ club }, use) => use(new Publisher(club.url)),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  async checkout({}, use) {
    const checkout = await Checkout.create();
    await use(checkout);
    await checkout.remove();
  },

  remote: ({ club }, use) =>
    use((args, { cwd = club.context.settings.dataDir, token = SERVER_TOKEN } = {}) =>
      runGuildhall(['remote', ...args], {
        cwd,
        env: { GUILDHALL_URL: club.url, GUILDHALL_TOKEN: token },
      }),
    ),

  // Not a worker's fixture: Playwright would start new workers for it, each with a new database.
  async changedZephyr({ checkout }, use) {
    changedZephyr ??= await buildChangedZephyr(checkout);
    await use(changedZephyr);
  },
});
