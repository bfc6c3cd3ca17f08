import { defineConfig } from '@playwright/test';
import type { EngineOptions } from './test';

/** Playwright only runs the tests here: it cannot drive a distribution's Firefox or WebKit. */
export default defineConfig<EngineOptions>({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/engines',
  forbidOnly: Boolean(process.env.CI),
  // WebKit's windows share one display, and so one keyboard focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'firefox', use: { engineName: 'firefox' } },
    { name: 'webkit', use: { engineName: 'webkit' } },
  ],
});
