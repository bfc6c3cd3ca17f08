import { defineConfig } from '@playwright/test';
import { lightBrowserOptions } from './support/browserOptions';

export default defineConfig({
  testIgnore: 'stories/**',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: await lightBrowserOptions(),
    locale: 'en-GB',
    timezoneId: 'Europe/Amsterdam',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    // Requests through a worker escape `page.route`. The journeys about the worker allow it.
    serviceWorkers: 'block',
  },
});
