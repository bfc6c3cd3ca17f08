import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { browserOptions } from '../../../e2e/support/browserOptions';
import { ROOT } from '../../setup/run.js';
import { HOME } from '../browser/deepLinks';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { timeHotUpdates } from './timeHotUpdates';
import { whileServing } from './whileServing';

function timeFirstPage(folder: string, tab: Page): Promise<number> {
  const started = performance.now();
  execFileSync('git', ['clone', '--quiet', ROOT, folder]);
  return whileServing(folder, ['start'], async (url) => {
    await tab.goto(url + HOME.path);
    await tab.locator(HOME.data).first().waitFor();
    return performance.now() - started;
  });
}

function timeBuild(folder: string): number {
  const started = performance.now();
  execFileSync('npm', ['run', 'build', '--workspace', 'remotes/zephyr'], { cwd: folder });
  return performance.now() - started;
}

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}

/** Works in a throwaway clone of the last commit, so that nothing here is edited or reused. */
export async function benchTooling(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'guildhall-clone-'));
  const browser = await chromium.launch(await browserOptions());
  try {
    const firstPage = await timeFirstPage(folder, await browser.newPage());
    const builds = Array.from({ length: 3 }, () => timeBuild(folder));
    const updates = await timeHotUpdates(folder, await browser.newPage(), 7);
    printTable('Working on it', [
      { Step: 'From `git clone` and `npm start` to the first page', Time: seconds(firstPage) },
      { Step: 'Building one remote (Zephyr), median of 3', Time: seconds(median(builds)) },
      { Step: 'A hot update of it, median of 7', Time: `${median(updates).toFixed(0)} ms` },
    ]);
  } finally {
    await browser.close();
    await rm(folder, { recursive: true, force: true });
  }
}
