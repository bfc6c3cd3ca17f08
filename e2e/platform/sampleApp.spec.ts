import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { packagePath } from '../../server/src/core/packagePath';
import { runGuildhall, startGuildhall } from '../../server/src/testing/guildhallCommand';
import { TestClient } from '../../server/src/testing/TestClient';
import { sessionCookies } from '../support/sessionCookies';
import { expect, test } from '../support/test';

const COPIED = ['package.json', 'tsconfig.json', 'openapi', 'scripts', 'server', 'shell/dist'];
const LINKED = ['node_modules', 'shared'];

/** A checkout with the sample's folders and its one line, generated and built. */
async function addSampleApp(root: string): Promise<void> {
  await mkdir(root, { recursive: true });
  for (const path of COPIED) await cp(packagePath(path), join(root, path), { recursive: true });
  for (const path of LINKED) await symlink(packagePath(path), join(root, path), 'junction');
  const sample = join(import.meta.dirname, 'sampleApp');
  await cp(sample, root, { recursive: true, force: false, errorOnExist: true });

  const list = join(root, 'server/src/app/features.ts');
  const listed = (await readFile(list, 'utf8')).replace(/\];\n$/, '  quiz,\n];\n');
  await writeFile(list, `import { quiz } from '../features/quiz';\n${listed}`);

  const run = (folder: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, args, { cwd: join(root, folder) });
  await run('.', '--import', 'tsx/esm', 'scripts/generate.ts');
  await run('.', 'scripts/bundle-server.js');
  await run('remotes/quiz', packagePath('node_modules/@rspack/cli/bin/rspack.js'), 'build');
}

test(
  'an app adds a call, a guard step, a slot, a setting and a command from its own folders',
  { tag: '@slow' },
  async ({ page }, { outputDir }) => {
    test.slow();
    const root = join(outputDir, 'checkout');
    await addSampleApp(root);
    const options = { cwd: root, root };
    const server = await startGuildhall('demo', options);

    try {
      const admin = new TestClient(server.url);
      await admin.logIn(SAMPLE_ACCOUNTS.admin.id);
      await page.context().addCookies(await sessionCookies(admin));
      expect((await admin.get('/quiz/me')).body).toEqual({ must_read_rules: false });
      await page.goto(server.url);
      await expect(page.getByText('Your next quiz awaits.')).toBeVisible();
      await page.goto(`${server.url}/user/notifications`);
      await expect(page.getByText('New questions.')).toBeVisible();

      expect((await admin.patch('/admin/settings', { quiz_is_strict: 'very' })).status).toBe(400);
      expect((await admin.patch('/admin/settings', { quiz_is_strict: true })).status).toBe(200);
      expect((await admin.get('/club')).body).toMatchObject({ quiz_is_strict: true });
      await page.goto(server.url);
      await expect(page.getByRole('heading', { name: 'Quiz Rules' })).toBeVisible();

      expect((await runGuildhall(['quiz', '--demo'], options)).output).toBe('Strict\n');
      const { output } = await runGuildhall(['doctor', '--demo'], options);
      expect(output).toContain('The quiz has its questions.');
    } finally {
      await page.close();
      await server.stop();
    }
  },
);
