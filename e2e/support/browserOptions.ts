import type { LaunchOptions } from '@playwright/test';
import { findChromium } from '../../scripts/setup/chromium.js';

export async function browserOptions(): Promise<LaunchOptions> {
  return {
    executablePath: await findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      // Nothing but this machine resolves, so no test can come to need the internet.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}
