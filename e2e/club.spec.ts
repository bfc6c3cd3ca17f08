import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { startGuildhall } from '../server/src/testing/guildhallCommand';

async function logIn(page: Page, url: string, account: string): Promise<void> {
  await page.goto(url);
  await page.getByRole('link', { name: 'Get Started' }).click();
  await page.getByRole('button', { name: 'Login with Discord' }).click();
  await page.getByRole('link', { name: new RegExp(`^${account}`, 'i') }).click();
  await expect(page.getByRole('button', { name: 'Account menu' })).toBeVisible();
}

// The one journey without the test club: the built command, its embedded database and a real clock.
test('a newcomer joins the club, the admin sees them, and it outlasts a restart', {
  tag: '@slow',
}, async ({ browser }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'guildhall-'));
  let server = await startGuildhall('demo', { cwd });
  const { url } = server;
  const [newcomer, admin] = [await browser.newPage(), await browser.newPage()];
  const remotesOf = (page: Page): Set<string> => {
    const names = new Set<string>();
    page.on('response', (response) => {
      const name = /\/(zephyr|pokebot|admin)\/.*entry\..*\.js$/.exec(response.url())?.[1];
      if (name && response.ok()) names.add(name);
    });
    return names;
  };
  const [newcomerRemotes, adminRemotes] = [remotesOf(newcomer), remotesOf(admin)];

  try {
    await logIn(newcomer, url, 'newcomer');
    await newcomer.getByRole('button', { name: 'Confirm Partner' }).click();
    const choose = newcomer.getByRole('dialog').getByRole('button', { name: /^Choose / });
    const partner = (await choose.innerText()).replace('Choose ', '');
    await choose.click();
    await expect(newcomer.getByRole('heading', { name: 'Your Pokebot' })).toBeVisible();

    await newcomer.getByRole('button', { name: 'Zephyr' }).click();
    await newcomer.getByRole('link', { name: 'Events', exact: true }).click();
    const gameNights = newcomer.getByRole('article', { name: 'Open Game Night' });
    const event = gameNights.filter({ hasNotText: 'Sign-ups have closed.' }).first();
    await event.getByRole('button', { name: /^Join/ }).click();
    await expect(event.getByText('Joined')).toBeVisible();

    await logIn(admin, url, 'admin');
    await admin.goto(`${url}/admin`);
    await admin.getByRole('searchbox', { name: 'Search users' }).fill('newcomer');
    await expect(admin.getByRole('article', { name: 'newcomer' })).toContainText(partner);
    expect([...newcomerRemotes].sort()).toEqual(['pokebot', 'zephyr']);
    expect(adminRemotes).toContain('admin');

    expect(await server.stop()).toBe(0);
    server = await startGuildhall('demo', { cwd, env: { PORT: new URL(url).port } });

    await newcomer.reload();
    await expect(event.getByText('Joined')).toBeVisible();
    await newcomer.goto(`${url}/pokebot`);
    await expect(newcomer.getByRole('heading', { name: partner })).toBeVisible();
    await admin.reload();
    await expect(admin.getByRole('article', { name: 'newcomer' })).toContainText(partner);
  } finally {
    await Promise.all([newcomer.close(), admin.close(), server.stop()]);
    rmSync(cwd, { recursive: true });
  }
});
