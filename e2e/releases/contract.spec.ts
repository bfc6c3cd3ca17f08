import { join } from 'node:path';
import { packagePath } from '../../server/src/core/packagePath';
import { readFolder } from '../../server/src/platform/releases/builds/files';
import { expect } from '../support/test';
import { addEvent } from '../zephyr/support/arrange';
import { test } from './support/test';

test('a remote built on contract 1.0 runs: its hooks, guard, kit and slot', async ({
  club,
  page,
  signIn,
  team,
}) => {
  // The slot has room for one, so Pokebot gives it up first.
  const pokebot = await readFolder(packagePath('remotes/pokebot/dist'));
  const release = JSON.parse(String(pokebot.get('release.json')));
  const manifest = { ...release.manifest, slots: {} };
  pokebot.set('release.json', Buffer.from(JSON.stringify({ ...release, version: '2', manifest })));
  await team.publish('pokebot', pokebot);
  await team.call('/pokebot/promote', { version: '2' });

  const veteran = await readFolder(join(import.meta.dirname, 'firstContract/build'));
  const { version } = JSON.parse(String(veteran.get('release.json')));
  await team.publish('veteran', veteran);
  expect((await team.call('/veteran/promote', { version })).body).toMatchObject({ live: version });

  await signIn('captain', { partner: false });
  await page.goto('/veteran');
  await expect(page).toHaveURL('/pokebot/choose?redirect=/veteran');

  const { user } = await signIn('captain');
  const title = page.getByRole('heading', { level: 1 });
  await page.goto('/veteran');
  await expect(title).toHaveText(`${user.username} at the start`);
  await expect(page).toHaveTitle(/^First contract/);
  await expect(
    page.getByText(/^Europe\/Amsterdam, 2026-\d\d-\d\d, light, live true$/),
  ).toBeVisible();
  await expect(
    page.getByText(/^Partner (?!null|undefined)\S+, 5 tokens, season (?!undefined)/),
  ).toBeVisible();
  await expect(page.getByText('0 events')).toBeVisible();
  await addEvent(await club.signIn('board'));
  await expect(page.getByText('1 events')).toBeVisible();

  const save = page.getByRole('button', { name: 'Save' });
  await expect(save).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await save.click();
  await expect(page.getByText('Saved by the veteran.')).toBeVisible();

  await page.getByRole('button', { name: 'Start typing' }).click();
  await page.getByRole('link', { name: 'Move on' }).click();
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(title).toHaveText(`${user.username} at second`);

  await page.goto('/user');
  await page.getByRole('button', { name: 'Change Avatar' }).click();
  const close = page.getByRole('button', { name: `Close the picker of ${user.username}` });
  await close.click();
  await expect(close).toBeHidden();
});
