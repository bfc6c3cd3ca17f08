import { readFile } from 'node:fs/promises';
import { ROLES } from '../../server/src/app/demo/standIn/accounts';
import { transaction } from '../../server/src/core/db/transaction';
import { notify } from '../../server/src/platform/notifications/notify';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test.use(PHONE);

test('a board member fills in their profile and picks an avatar', async ({ page, signIn }) => {
  await signIn('board');
  const main = page.getByRole('main');
  await page.goto('/user/settings/profile');
  await expect(page.getByLabel('Username')).toBeDisabled();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  const save = page.getByRole('button', { name: 'Save Changes' });

  await name.fill('R2D2');
  await expect(name).toHaveAccessibleDescription(/Name can only contain letters/);
  await expect(save).toBeDisabled();
  await expectAccessible(page);

  await name.fill('Zoë O’Brien-Müller');
  await page.getByLabel('Bio').fill('</script><b>x');
  const preview = page.getByRole('figure', { name: 'Preview' });
  await expect(preview).toContainText('</script><b>x');
  await expect(preview).not.toContainText('Zoë');
  await page.getByRole('switch', { name: 'Show Name' }).check();
  await expect(preview).toContainText('Zoë');
  await page.getByRole('link', { name: 'Back to Profile' }).click();
  await page.getByRole('dialog').getByRole('button', { name: /Stay/ }).click();
  await page.getByRole('switch', { name: 'Show Badges' }).focus();
  await save.press('Enter');
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();
  await expect(save).toBeHidden();
  await expect(page.getByRole('switch', { name: 'Show Badges' })).toBeFocused();

  await page.getByRole('link', { name: 'Back to Profile' }).click();
  await expect(main).toContainText('Zoë O’Brien-Müller');
  await expect(main).toContainText('</script><b>x');
  await expect(main.getByRole('list', { name: 'Roles', exact: true })).toContainText(
    'Board Member',
  );
  await expect(
    main.getByRole('list', { name: 'Committee roles' }).getByRole('listitem'),
  ).toHaveText(['Activities Committee', 'Media Committee']);
  await expect(main).toContainText('Equipment Tokens5');
  await expectAccessible(page);

  const portrait = page.getByRole('button', { name: 'Change Avatar' });
  const before = await portrait.locator('img').getAttribute('src');
  await portrait.click();
  await page.getByRole('dialog').getByRole('radio').nth(4).check({ force: true });
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(portrait).toBeFocused();
  await expect(portrait.locator('img')).not.toHaveAttribute('src', before ?? '');
});

test('a member changes their theme and syncs a new role', async ({ page, signIn, newBrowser }) => {
  const member = await signIn('newcomer');
  await page.goto('/user/settings/appearance');
  await page.getByRole('radio', { name: /Pichu \(Dark\)/ }).check();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Theme preferences updated successfully!')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const laptop = await newBrowser();
  const { account } = await signIn(member.account, { page: laptop });
  await laptop.goto('/user/settings/discord');
  await expect(laptop.getByText('No special roles detected')).toBeVisible();
  await expect(laptop.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(laptop);

  account.roleIds = [ROLES.captain.id, ROLES.media.id];
  await laptop.getByRole('button', { name: 'Sync Now' }).click();
  await expect(laptop.getByText('Discord roles synced successfully!')).toBeVisible();
  await expect(laptop.getByRole('region', { name: 'Access Roles' })).toContainText('Captain');
  await expect(laptop.getByText('Media Committee')).toBeVisible();
  await expect(laptop.getByRole('button', { name: 'Sync Now' })).toBeHidden();
});

test('a notification rings the bell and waits in the inbox', async ({ page, club, signIn }) => {
  const { user } = await signIn('member');
  await page.goto('/user/notifications');
  await page.getByRole('switch', { name: 'Pokebot' }).uncheck();
  await expect(page.getByText('Notification preference updated!')).toBeVisible();

  await transaction(club.context, async (tx) => {
    const notice = { to: [user.id], message: 'Read all about it', url: '/privacy' };
    await notify(tx, { ...notice, topic: 'pokebot', title: 'Muted news' });
    await notify(tx, { ...notice, topic: 'general', title: 'Club news' });
  });
  await page.getByRole('link', { name: 'Inbox, 1 unread' }).click();
  const entries = page.getByRole('main').getByRole('listitem').getByRole('link');
  await expect(entries).toHaveText([/^Club news.*New$/]);
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();
  await expectAccessible(page);

  await entries.click();
  await expect(
    page.getByText(/A keyed hash of your Discord id stays with any starting balance/),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a member downloads their data, then deletes their account', async ({ page, signIn }) => {
  const member = await signIn('member');
  await page.goto('/user/settings/data');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download My Data' }).click();
  const file = await readFile(await (await downloading).path(), 'utf8');
  expect(JSON.parse(file)).toMatchObject({ account: { username: member.user.username } });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Delete My Account' }).click();
  await page.getByRole('button', { name: 'Delete Account' }).click();
  await expect(page.getByRole('dialog')).toContainText('Type your username to confirm.');
  await page.getByLabel('Your username').fill(member.user.username);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/login');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect((await member.get('/user')).status).toBe(401);
});
