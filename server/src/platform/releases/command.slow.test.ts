import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../core/packagePath';
import { runGuildhall } from '../../testing/guildhallCommand';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { writeFolder } from './builds/files';
import { issueReleaseToken } from './publisher';
import { fakeBuild } from './testing/fakeBuild';
import { SERVER_TOKEN } from './testing/Publisher';
import { startPlatform } from './testing/startPlatform';

const said = (status: number, text: RegExp) => ({ status, output: expect.stringMatching(text) });

test('the remote commands say what they did, or what stands in the way', async () => {
  const { club, team } = await startPlatform();
  await team.ship('zephyr', 'v1');
  await team.ship('pokebot', 'v1');
  const cwd = temporaryFolder();
  await writeFolder(join(cwd, 'edited'), fakeBuild('zephyr', 'v2').set('page.js', Buffer.from('')));
  const env = { GUILDHALL_URL: club.url, GUILDHALL_TOKEN: SERVER_TOKEN };
  const remote = (command: string, options?: object) =>
    runGuildhall(['remote', ...command.split(' ')], { cwd, env, ...options });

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

test('a team gives a release to a part, and learns from its status that it has halted', async () => {
  const { club, team } = await startPlatform();
  await team.publish('zephyr', fakeBuild('zephyr', 'v2'));
  const cwd = temporaryFolder();
  const env = {
    GUILDHALL_URL: club.url,
    GUILDHALL_TOKEN: await issueReleaseToken(club.context, 'zephyr'),
  };
  const remote = (command: string) => runGuildhall(['remote', ...command.split(' ')], { cwd, env });

  expect(await remote('promote zephyr v2 --percent 100')).toEqual(said(0, /v2 goes to 100% of/));
  const watching = remote('watch zephyr');
  for (let users = 0; users < 3; users++) {
    const error = {
      kind: 'uncaught',
      message: 'TypeError',
      frames: [{ file: 'page.js', line: 1, column: 4 }],
    };
    const member = await club.signIn('member');
    await member.post('/releases/reports', { remote: 'zephyr', version: 'v2', error });
  }
  const commands = [
    'status',
    'status zephyr --check',
    'status pokebot',
    'promote zephyr v2 --percent 0',
  ];
  expect(await Promise.all(commands.map(remote))).toEqual([
    said(
      0,
      /^zephyr bundled is live.*v2 has halted.*failed for +3 of 3.*3 times.*at page\.js:1:4/s,
    ),
    said(1, /The partial release of zephyr has halted/),
    said(1, /zephyr/),
    said(1, /from 1 to 100/),
  ]);
  expect(await watching).toEqual(said(1, /v2 has halted, and nobody gets it\. It failed for 3/));
});
