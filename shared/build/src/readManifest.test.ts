import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readManifest } from './readManifest';

function remoteWith(route: object): string {
  const directory = mkdtempSync(join(tmpdir(), 'guildhall-remote-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const routes = [{ path: '/quiz', title: 'Quiz', access: 'user', ...route }];
  const manifest = { name: 'quiz', basePath: '/quiz', contract: '1.0', routes };
  writeFileSync(join(directory, 'remote.json'), JSON.stringify(manifest));
  return directory;
}

test('a sound remote.json is read', () => {
  expect(readManifest(remoteWith({})).name).toBe('quiz');
});

test.each([
  [{ access: 'everyone' }, /\/routes\/0\/access .*"visitor"/],
  [{ titel: 'Quiz' }, /titel/],
  [{ path: '/zephyr' }, /\/zephyr is outside the base path/],
  [{ preload: ['/quiz?from={monday+2w}'] }, /\{monday\+2w\} has a placeholder that nothing fills/],
  [{ preload: [{ path: '/quiz/{id+1}' }] }, /\{id\+1\} has a placeholder/],
])('the build names the fault in %j', (route, message) => {
  expect(() => readManifest(remoteWith(route))).toThrow(message);
});
