import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Vitest's default leaves a core idle, which on two cores doubles the time.
    maxWorkers: Math.min(availableParallelism(), 4),
    // A worker's files share its modules, window and database. Loading them costs more than the tests.
    isolate: false,
    silent: 'passed-only',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: [
            'shared/{rules,build}/src/**/*.test.ts',
            '{scripts,remotes/*/service}/**/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{shell,remotes/*,shared/sdk,shared/ui}/src/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          globals: true,
          setupFiles: 'vitest.setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['server/src/**/*.test.ts'],
        },
      },
    ],
  },
});
