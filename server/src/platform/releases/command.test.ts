import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../core/packagePath';
import { runGuildhall } from '../../testing/guildhallCommand';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { writeFolder } from './builds/files';
import { fakeBuild } from './testing/fakeBuild';
import { SERVER_TOKEN } from './testing/Publisher';
import { startPlatform } from './testing/startPlatform';

test('the remote commands say what they did, or what stands in the way', async () => {
  const { club, team } = await startPlatform();
  await team.ship('zephyr', 'v1');
  await team.ship('pokebot', 'v1');
  const cwd = temporaryFolder();
  await writeFolder(join(cwd, 'edited'), fakeBuild('zephyr', 'v2').set('page.js', Buffer.from('')));
  const env = { GUILDHALL_URL: club.url, GUILDHALL_TOKEN: SERVER_TOKEN };
  const remote = (command: string, options?: object) =>
    runGuildhall(['remote', ...command.split(' ')], { cwd, env, ...options });
  const said = (status: number, text: RegExp) => ({ status, output: expect.stringMatching(text) });

  const answers = await Promise.all([
    remote('list'),
    remote('unpin pokebot'),
    remote('preview zephyr v1'),
    remote('publish edited'),
    remote('list', { env: { GUILDHALL_URL: club.url } }),
    remote('new zephyr', { cwd: packagePath() }),
    remote('service polls'),
    remote('update edited'),
  ]);
  expect(answers).toEqual([
    said(0, /zephyr \(pinned\)\n {2}v1 .* live\n {2}bundled .* bundled, rollback target/),
    said(0, /^pokebot bundled is live, in place of v1/),
    said(0, /\nhttp:.*\/v1\/releases\/preview\?token=\S+\n$/),
    said(1, /^page.js was cut short or changed/),
    said(1, /^Set GUILDHALL_TOKEN/),
    said(1, /zephyr already exists/),
    said(1, /^Give either the service's address or --remove/),
    said(1, /^edited is not a project/),
  ]);
});
