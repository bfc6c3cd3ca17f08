import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGuildhall } from '../../testing/guildhallCommand';
import { realClub, serve } from '../../testing/realClub';
import { TestClient } from '../../testing/TestClient';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { createPostgresDatabase, onPostgres } from '../../testing/testDatabase';
import { SAMPLE_ACCOUNTS } from '../demo/standIn/accounts';

test('serve names what is missing, and never falls back to the demo', async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, '.env'), 'DISCORD_GUILD_ID=oops\n');
  for (const command of ['serve', 'start']) {
    const { status, output } = await runGuildhall([command], { cwd });
    expect(status).toBe(1);
    expect(output).toMatch(/DISCORD_CLIENT_ID is not set.*DISCORD_GUILD_ID holds "oops"/s);
  }
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test.each(['database', 'backups'])('start never opens the demo beside data/%s', async (name) => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'data', name), { recursive: true });
  expect(await runGuildhall(['start'], { cwd, env: { PORT: '0' } })).toEqual({
    status: 1,
    output: expect.stringContaining('DISCORD_CLIENT_ID is not set'),
  });
});

test('a busy port gets a plain message', async () => {
  const { discord, cwd } = await realClub();
  const { port } = new URL(discord.url);
  const { status, output } = await runGuildhall(['demo'], { cwd, env: { PORT: port } });
  expect(status).toBe(1);
  expect(output).toMatch(new RegExp(`Port ${port} is already in use[^\n]*\n$`));
});

test('a club moves to another database by a backup taken while it runs', async () => {
  const { discord, cwd, env } = await realClub();
  const server = await serve({ cwd, env });
  const member = new TestClient(server.url);
  await member.logIn(SAMPLE_ACCOUNTS.member.id);
  discord.redirectUris = ['http://localhost:3000/v1/auth/callback'];

  const second = await runGuildhall(['serve'], { cwd, env: { ...env, PORT: '0' } });
  expect(second).toEqual({
    status: 1,
    output: expect.stringContaining('is using the data folder'),
  });
  expect((await member.fetch('/demo/discord/oauth2/authorize')).status).toBe(404);
  expect((await member.fetch('/operator/tasks', { method: 'POST' })).status).toBe(403);
  expect(statSync(join(cwd, 'data/operator.json')).mode & 0o777).toBe(0o600);
  expect((await runGuildhall(['doctor'], { cwd, env })).output).toContain('No problems found');
  expect((await runGuildhall(['backup', 'club.backup'], { cwd, env })).status).toBe(0);
  expect(await server.stop()).toBe(0);

  const secrets = [env.DISCORD_CLIENT_SECRET, env.DISCORD_BOT_TOKEN, ...discord.tokens.keys()];
  for (const line of server.output().trim().split('\n')) {
    expect(JSON.parse(line)).toHaveProperty('msg');
    expect([...secrets, 'code='].filter((secret) => line.includes(String(secret)))).toEqual([]);
  }

  const elsewhere = onPostgres
    ? { ...env, DATABASE_URL: await createPostgresDatabase() }
    : { ...env, GUILDHALL_DATA_DIR: 'moved' };
  expect((await runGuildhall(['restore', 'club.backup'], { cwd, env: elsewhere })).status).toBe(0);
  const moved = await serve({ cwd, env: elsewhere });
  expect((await member.on(moved).get('/user')).body).toHaveProperty('user.username', 'member');
}, 180_000);

test.runIf(onPostgres)(
  'instances that start together on an empty database are one club',
  async () => {
    const { cwd, env } = await realClub();
    const shared = { cwd, env: { ...env, DATABASE_URL: await createPostgresDatabase() } };
    const [first, second] = await Promise.all([serve(shared), serve(shared)]);
    const member = new TestClient(first.url);
    await member.logIn(SAMPLE_ACCOUNTS.member.id);

    expect((await member.on(second).get('/user')).status).toBe(200);
    const stream = await fetch(`${second.url}/v1/live`);
    expect(await second.stop('SIGTERM')).toBe(0);
    expect(await stream.text()).toContain('retry:');
    expect((await member.get('/user')).status).toBe(200);
  },
);
