import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findAppPaths, findBreaches, PACKAGES, readImports } from './layers';

async function breachesIn(name: string, files: Record<string, string>): Promise<string[]> {
  const root = await mkdtemp(join(tmpdir(), 'guildhall-layers-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  const layers = PACKAGES.find((each) => each.root === `${name}/src`)?.layers ?? [];
  const appPaths = await findAppPaths(root, ['quiz']);
  return [...findBreaches(await readImports(root), layers), ...appPaths];
}

test('imports that run down, or through public.ts, pass, and so do tests', async () => {
  const breaches = await breachesIn('server', {
    'app/features.ts': "import { quiz } from '../features/quiz';",
    'features/quiz/index.ts': "import '../chess/public'; import '../../platform/club/tables';",
    'platform/club/tables.ts': "import '../accounts/user'; import '../../core/db/columns';",
    'platform/club/club.test.ts': "import '../../features/quiz';",
  });
  expect(breaches).toEqual([]);
});

test.each([
  ['server', 'core/http/api.ts', "import type { User } from '../../platform/accounts/user';"],
  ['server', 'platform/club/index.ts', "export { quiz } from '../../features/quiz/public';"],
  ['server', 'features/quiz/seed.ts', "await import('../../app/demo/seedDemo');"],
  ['shell', 'platform/api/api.ts', "import { Home } from '../../pages/home/HomePage';"],
  ['shell', 'pages/home/HomePage.tsx', "import { App } from '../../app/App';"],
  ['shared/rules', 'common/access.ts', "import { TOKENS } from '../zephyr/tokens';"],
])('in %s, %s may not import from above', async (name, path, text) => {
  expect(await breachesIn(name, { [path]: text })).toEqual([
    expect.stringContaining('is in a layer above it'),
  ]);
});

test.each([
  ['server', 'features/quiz/', 'features/chess/', 'rounds/tables'],
  ['server', 'features/quiz/', 'features/chess/', ''],
  ['shared/rules', 'quiz/', 'chess/', 'moves'],
])('in %s, %s may not reach inside %s%s', async (name, from, to, file) => {
  const breaches = await breachesIn(name, {
    [`${from}index.ts`]: `import '${join('../chess', file)}';`,
    [`${to}index.ts`]: "import './moves';",
  });
  expect(breaches).toEqual([expect.stringContaining(`${to}public.ts`)]);
});

test.each(['server', 'shell'])('in %s, a loop of folders is caught', async (name) => {
  // No two of these files are in a loop, and the way back passes through a subfolder.
  const breaches = await breachesIn(name, {
    'platform/one/deep/a.ts': "import '../../two/b';",
    'platform/two/c.ts': "import '../three/d';",
    'platform/three/e.ts': "import type { F } from '../one/other/f';",
  });
  expect(breaches).toEqual([
    expect.stringContaining('platform/one, platform/three, platform/two import each other'),
  ]);
});

test("source may not import a test's helper", async () => {
  expect(await breachesIn('server', { 'app/main.ts': "import '../testing/startClub';" })).toEqual([
    expect.stringContaining('is for tests'),
  ]);
});

test("only an app may name that app's paths", async () => {
  const breaches = await breachesIn('server', {
    'platform/pages/sendPage.ts': "redirect('/quiz/rules');",
    'platform/pages/index.ts': "redirect('/quizzical');",
    'platform/routing/placeholders.ts': "const path = '/quiz';",
    'features/quiz/index.ts': "redirect('/quiz/rules');",
  });
  expect(breaches).toEqual([expect.stringContaining('sendPage.ts names a path of quiz')]);
});
