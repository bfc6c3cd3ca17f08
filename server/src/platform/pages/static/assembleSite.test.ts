import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../testing/temporaryFolder';
import { fakeBuild } from '../../releases/testing/fakeBuild';
import { writeBundle } from '../../releases/testing/startPlatform';
import { assembleSite } from './assembleSite';

test('a site written over an earlier one keeps its files, and falls back to them', async () => {
  const site = temporaryFolder();
  const remoteUrls = new Map([['zephyr', 'https://cdn.example.org/zephyr/']]);
  for (const version of ['v1', 'v2', 'v2']) {
    const bundleDir = await writeBundle({
      zephyr: fakeBuild('zephyr', version, { files: { 'page.js.map': '{}' } }),
    });
    await assembleSite(site, { bundleDir, config: { apiUrl: '/api/v1' }, remoteUrls });
  }

  const read = (path: string) => readFile(join(site, path), 'utf8');
  expect(JSON.parse(await read('registry.json')).remotes).toMatchObject([
    { name: 'zephyr', baseUrl: 'https://cdn.example.org/zephyr/v2/', fallback: { version: 'v1' } },
  ]);
  expect(JSON.parse(await read('config.json'))).toEqual({ apiUrl: '/api/v1' });
  expect(await read('remotes/zephyr/v1/page.js')).toBe('// page of zephyr v1');
  await expect(read('remotes/zephyr/v2/page.js.map')).rejects.toThrow('ENOENT');
});

test('an address for a remote that does not exist is refused', async () => {
  const plan = { bundleDir: await writeBundle({}), config: {}, remoteUrls: new Map([['x', '/x']]) };
  await expect(assembleSite(temporaryFolder(), plan)).rejects.toThrow('no built remote named x');
});
