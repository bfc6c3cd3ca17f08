import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, expect, type Page } from '@playwright/test';
import { lightBrowserOptions } from '../../e2e/support/browserOptions';
import { sessionCookies } from '../../e2e/support/sessionCookies';
import { SAMPLE_ACCOUNTS, type SampleRole } from '../../server/src/app/demo/standIn/accounts';
import { TestClient } from '../../server/src/testing/TestClient';
import { Terminal } from './terminal';

// The path of docs/remotes.md, taken by a team that has nothing but the installed package.

const patiently = expect.configure({ timeout: 60_000 });

async function signIn(url: string, role: SampleRole): Promise<TestClient> {
  const client = new TestClient(url);
  await client.logIn(SAMPLE_ACCOUNTS[role].id);
  return client;
}

async function openPolls(browser: Browser, client: TestClient): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  context.setDefaultTimeout(60_000);
  await context.addCookies(await sessionCookies(client));
  const page = await context.newPage();
  await page.goto(`${client.origin}/polls`);
  await patiently(page.getByText('No notes yet')).toBeVisible();
  return page;
}

/** One of the team makes the project and commits it. Another works on a clone, with nothing else. */
function makeProject(scratch: string, guildhall: string): Terminal {
  const home = new Terminal(scratch);
  home.run(guildhall, 'remote', 'new', 'polls', '--service');
  const author = new Terminal(join(scratch, 'polls'));
  author.run('git', 'init', '--quiet');
  author.run('git', 'add', '.');
  author.run('git', '-c', 'user.name=team', '-c', 'user.email=team@club.example', 'commit', '-qm.');
  home.run('git', 'clone', '--quiet', 'polls', 'teammate');
  rmSync(author.folder, { recursive: true });

  const team = new Terminal(join(scratch, 'teammate'));
  team.run('npm', 'install');
  for (const script of ['typecheck', 'test', 'build']) team.run('npm', 'run', script);
  return team;
}

async function editWithHotReload(team: Terminal, browser: Browser): Promise<void> {
  const dev = await team.start('Hot reload is on at', 'npm', 'run', 'dev');
  try {
    const page = await openPolls(browser, await signIn(dev.address, 'member'));
    await page.getByLabel('Your note').fill('Typed before the edit');
    const file = join(team.folder, 'src/notes/NoteForm.tsx');
    writeFileSync(file, readFileSync(file, 'utf8').replace('Your note', 'Your idea'));
    await patiently(page.getByLabel('Your idea')).toHaveValue('Typed before the edit');
    assert.equal(await page.getByText('typed earlier is back').count(), 0, 'The page reloaded.');
    await page.getByRole('button', { name: 'Save' }).click();
    await patiently(page.getByRole('listitem').getByText('Typed before the edit')).toBeVisible();
    await page.context().close();
  } finally {
    await dev.stop();
  }
}

function remote(terminal: Terminal, ...args: string[]): string {
  return terminal.run('npx', 'guildhall', 'remote', ...args);
}

async function withPolls(clients: TestClient[]): Promise<TestClient[]> {
  const registries = await Promise.all(clients.map((client) => client.fetch('/registry.json')));
  return clients.filter((_, index) => String(registries[index]?.bytes).includes('/remotes/polls/'));
}

/** Gives it to a part of the members, and then to all. Returns its version. */
async function releaseByDegrees(team: Terminal, url: string, browser: Browser): Promise<string> {
  const version = remote(team, 'publish', 'dist');
  remote(team, 'preview', 'polls', version);
  const roles = ['member', 'captain', 'moderator', 'board', 'admin'] as const;
  const members = await Promise.all(roles.map((role) => signIn(url, role)));
  const everyone = [...members, new TestClient(url)];

  // Each club draws its own sides, so the share rises until one of these few is in it.
  let part: TestClient[] = [];
  for (let percent = 25; !part[0] && percent <= 100; percent += 25) {
    remote(team, 'promote', 'polls', version, '--percent', String(percent));
    part = await withPolls(everyone);
  }
  assert.ok(part[0] && part.every((client) => members.includes(client)), 'Only members get it.');
  const page = await openPolls(browser, part[0]);
  const admin = await signIn(url, 'admin');
  await patiently
    .poll(async () => (await admin.get('/releases/polls/health')).body)
    .toMatchObject({ release: { version, visits: 1, users: 1 } });
  await page.context().close();
  assert.match(remote(team, 'status', 'polls', '--check'), /No errors have been reported/);

  remote(team, 'promote', 'polls', version);
  assert.equal((await withPolls(everyone)).length, everyone.length);
  return version;
}

async function useAsMembers(url: string, browser: Browser): Promise<void> {
  const member = await signIn(url, 'member');
  const writer = await openPolls(browser, member);
  const reader = await openPolls(browser, await signIn(url, 'moderator'));
  const note = (page: Page) => page.getByRole('listitem').filter({ hasText: 'Pizza on Friday?' });

  // A double tap, and the first answer is lost on its way back.
  await writer.route('**/v1/services/polls/notes', async (route) => {
    if (route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    await route.abort();
    await writer.unrouteAll();
  });
  await writer.getByLabel('Your note').fill('Pizza on Friday?');
  await writer.getByRole('button', { name: 'Save' }).dblclick();
  await patiently(writer.getByLabel('Your note')).toHaveValue('');
  await patiently(note(reader)).toHaveCount(1);
  const exported = async () => Object((await member.get('/user/data')).body);
  expect((await exported()).services.polls).toMatchObject({
    notes: [{ text: 'Pizza on Friday?' }],
  });

  await note(reader).getByRole('button', { name: 'Remove' }).click();
  await patiently(note(writer)).toHaveCount(0);
  await patiently
    .poll(async () => JSON.stringify((await exported()).inbox))
    .toContain('A moderator removed your note');

  await member.post('/services/polls/notes', { text: 'Pizza on Friday?' });
  await patiently(note(reader)).toHaveCount(1);
  await member.delete('/user/data', { username: SAMPLE_ACCOUNTS.member.username });
  await patiently(note(reader)).toHaveCount(0);
}

/** `operator` is a terminal in the folder of the club that runs at `url`. */
export async function shipFeature(scratch: string, operator: Terminal, url: string): Promise<void> {
  const project = makeProject(scratch, join(operator.folder, 'node_modules/.bin/guildhall'));
  const browser = await chromium.launch(await lightBrowserOptions());
  try {
    await editWithHotReload(project, browser);

    const token = remote(operator, 'token', 'polls');
    const team = project.with({ GUILDHALL_URL: url, GUILDHALL_TOKEN: token });
    const host = team.with({ DATA_FILE: join(scratch, 'polls.json') });
    const service = await host.start('listens at', 'npm', 'run', 'service');
    remote(operator, 'service', 'polls', service.address);
    const first = await releaseByDegrees(team, url, browser);
    await useAsMembers(url, browser);

    // The edit that was hot-reloaded is the change.
    team.run('npm', 'run', 'build');
    const second = remote(team, 'publish', 'dist');
    remote(team, 'promote', 'polls', second);
    const undone = remote(team, 'rollback', 'polls');
    assert.equal(undone, `polls ${first} is live, in place of ${second}.`);
    remote(operator, 'service', 'polls', '--remove');
    assert.equal((await new TestClient(url).get('/services/polls/notes')).status, 404);
    await service.stop();
  } finally {
    await browser.close();
  }
}
