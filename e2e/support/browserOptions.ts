import type { LaunchOptions } from '@playwright/test';
import { findChromium, findHeadlessShell } from '../../scripts/setup/chromium.js';

const UNWANTED_FEATURES = [
  // These cost a second of CPU in every new browser context.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Our list replaces Playwright's, so what it relies on is repeated.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

export async function browserOptions(): Promise<LaunchOptions> {
  return {
    executablePath: await findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--disable-features=${UNWANTED_FEATURES}`,
      // Nothing but this machine resolves, so no test can come to need the internet.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}

/** The same engine without the browser around it, where that is installed. */
export async function lightBrowserOptions(): Promise<LaunchOptions> {
  const options = await browserOptions();
  return { ...options, executablePath: findHeadlessShell() ?? options.executablePath };
}
