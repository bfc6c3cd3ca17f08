import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../packagePath';

test.skipIf(process.platform === 'win32')(
  'no other account can alter what a club begins with',
  () => {
    const folder = packagePath('server/dist/empty-database');
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    expect(names).toContain('postgresql.conf');
    expect(['.', ...names].filter((name) => statSync(join(folder, name)).mode & 0o002)).toEqual([]);
  },
);
