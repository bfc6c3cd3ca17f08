import { defineConfig } from '@playwright/test';
import { lightBrowserOptions } from '../support/browserOptions';

/** Checks the built Storybook, so run `npm run build-storybook -w shared/ui` first. */
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/stories',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: 'dot',
  use: { launchOptions: await lightBrowserOptions() },
});
