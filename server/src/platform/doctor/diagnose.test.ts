import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { operator } from '../../app/cli/operator';
import type { StandIn } from '../../app/demo/standIn/standIn';
import type { Environment } from '../../core/settings/readEnvironment';
import { clubEnvironment } from '../../testing/clubEnvironment';
import { launchStandIn } from '../../testing/launchStandIn';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { diagnose } from './diagnose';

async function problemsWith(
  changes: Environment,
  arrange?: (discord: StandIn) => void,
): Promise<string[]> {
  const discord = await launchStandIn();
  onTestFinished(discord.close);
  discord.redirectUris = ['http://localhost:3000/v1/auth/callback'];
  arrange?.(discord);
  const environment = { ...clubEnvironment(discord.url), GUILDHALL_DATA_DIR: temporaryFolder() };
  const findings = await diagnose(operator, { ...environment, ...changes });
  return findings
    .filter(({ level }) => level !== 'ok')
    .map(({ message, mend }) => `${message} ${mend}`);
}

const OTHER_ID = '123456789012345678';

test('finds nothing wrong with a club that is set up right', async () => {
  expect(await problemsWith({})).toEqual([]);
});

test.each([
  [{ DISCORD_BOT_TOKEN: undefined }, /DISCORD_BOT_TOKEN is not set/],
  [{ DISCORD_BOT_TOKEN: 'wrong' }, /401.*reset the token/],
  [{ DISCORD_CLIENT_SECRET: 'wrong' }, /invalid_client.*reset DISCORD_CLIENT_SECRET/],
  [{ DISCORD_GUILD_ID: OTHER_ID }, /Unknown Guild.*invite the bot/],
  [{ DISCORD_ROLE_MOD: OTHER_ID }, /DISCORD_ROLE_MOD holds.*Moderator \(910000000000000002\)/],
  [{ DISCORD_ROLE_MOD: undefined }, /DISCORD_ROLE_MOD is not set/],
  [{ DISCORD_ROLE_MODERATOR: OTHER_ID }, /DISCORD_ROLE_MODERATOR is not a setting/],
  [{ ADMIN_DISCORD_IDS: OTHER_ID }, /not in the server.*Copy User ID/],
  [{ PORT: '4000' }, /add http:\/\/localhost:4000\/v1\/auth\/callback/],
])('names the one fault in %o, and how to mend it', async (changes, expected) => {
  expect(await problemsWith(changes)).toEqual([expect.stringMatching(expected)]);
});

test('notices a bot without the members intent', async () => {
  const problems = await problemsWith({}, (discord) => {
    discord.hasMembersIntent = false;
  });
  expect(problems).toEqual([expect.stringContaining('turn on Server Members Intent')]);
});

test('reports a database that does not answer, without its password', async () => {
  const closed = await launchStandIn();
  await closed.close();
  const url = `postgres://club:hunter2@${new URL(closed.url).host}/club`;
  const [problem] = await problemsWith({ DATABASE_URL: url });
  expect(problem).toContain('Cannot reach the database');
  expect(problem).not.toContain('hunter2');
});

test('names a lost database, and backups that have stopped', async () => {
  const GUILDHALL_DATA_DIR = temporaryFolder();
  const file = join(GUILDHALL_DATA_DIR, 'backups/daily-2026-01-01.backup');
  mkdirSync(join(GUILDHALL_DATA_DIR, 'backups'));
  writeFileSync(file, '');
  utimesSync(file, 0, 0);
  expect(await problemsWith({ GUILDHALL_DATA_DIR })).toEqual([
    expect.stringContaining(`guildhall restore "${file}"`),
    expect.stringContaining('No backup was made'),
  ]);
});
