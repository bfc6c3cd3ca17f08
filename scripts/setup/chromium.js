import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, say } from './run.js';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {Promise<string | undefined>} By setting, on the PATH, or Playwright's own copy. */
export async function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    console.error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
    process.exit(1);
  }
  const onPath = PROGRAM_NAMES.flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);
  if (onPath) return onPath;
  const own = (await import('playwright')).chromium.executablePath();
  return existsSync(own) ? own : undefined;
}

/** @param {string[]} packages */
function aptInstall(packages) {
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}

export async function ensureChromium() {
  const found = await findChromium();
  if (found) return say(`Using Chromium at ${found}`);
  say('Installing Chromium');
  // Ubuntu has Debian's version file too, but its chromium package only points to a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (isDebian && process.getuid?.() === 0) aptInstall(['chromium', 'fonts-noto-color-emoji']);
  else run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
}
