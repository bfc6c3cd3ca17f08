import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, run, say } from './run.js';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const DEBIAN_PACKAGES = 'chromium chromium-headless-shell fonts-noto-color-emoji';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {Promise<string | undefined>} By setting, on the PATH, or Playwright's own copy. */
export async function findChromium() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    fail(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
  }
  const installed = CHROMIUM_PATH || findOnPath(PROGRAM_NAMES);
  if (installed) return installed;
  const own = (await import('playwright')).chromium.executablePath();
  return existsSync(own) ? own : undefined;
}

/** @returns {string | undefined} Chromium without its windows, which needs a third less CPU. */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? undefined : findOnPath(['chromium-headless-shell']);
}

/** @returns {boolean} Found without Playwright itself, which may not be installed yet. */
function hasPlaywrightCopy() {
  const folder = process.env.PLAYWRIGHT_BROWSERS_PATH ?? join(homedir(), '.cache/ms-playwright');
  return existsSync(folder) && readdirSync(folder).some((name) => name.startsWith('chromium-'));
}

/** As root on a Debian without Chromium, starts to install it. That goes on while npm works. */
export async function installDebianChromium() {
  // Ubuntu has Debian's version file too, but its chromium package only points to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const isMissing =
    !process.env.CHROMIUM_PATH && !findOnPath(PROGRAM_NAMES) && !hasPlaywrightCopy();
  if (!(isDebian && isMissing && process.getuid?.() === 0)) return;

  say('Installing Chromium');
  const command = `apt-get update && apt-get install -y --no-install-recommends ${DEBIAN_PACKAGES}`;
  const apt = spawn(command, {
    shell: true,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const [status] = await once(apt, 'exit');
  if (status !== 0) fail(`"${command}" failed.`);
}

export async function ensureChromium() {
  const found = await findChromium();
  if (found) return say(`Using Chromium at ${found}`);
  say("Installing Playwright's Chromium");
  run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
}
