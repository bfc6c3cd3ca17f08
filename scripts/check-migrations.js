import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

// Asks drizzle-kit for the next migration, in a copy of the folder. There should be none.
const copy = '.cache/migrations';
rmSync(copy, { recursive: true, force: true });
cpSync('server/migrations', copy, { recursive: true });
const printed = execFileSync(
  'npx',
  ['drizzle-kit', 'generate', '--config', 'server/drizzle.config.ts'],
  {
    env: { ...process.env, MIGRATIONS_FOLDER: copy },
    encoding: 'utf8',
  },
);
if (!printed.includes('No schema changes')) {
  console.error(
    printed,
    '\nThe tables have changed. Run "npm run migration -- NAME" and commit the result.',
  );
  process.exit(1);
}
