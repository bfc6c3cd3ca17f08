import { moveAround, openTwoRemotes, retained } from '../../scripts/bench/browser/moveAround';
import { expect, test } from './test';

/** React puts about this many on the element that it mounts a remote in. */
const LISTENERS_OF_ONE_MOUNT = 140;

test('a remote that is left takes its listeners along', { tag: '@slow' }, ({ site }) =>
  site.withPhone(async (phone) => {
    const tab = await openTwoRemotes(phone);
    await moveAround(tab, 2);
    const { listeners } = await retained(tab);
    await moveAround(tab, 8);
    const gained = async (): Promise<number> => (await retained(tab)).listeners - listeners;
    await expect.poll(gained).toBeLessThan(2 * LISTENERS_OF_ONE_MOUNT);
  }),
);
