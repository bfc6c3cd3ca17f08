import { addCrowd } from '../../server/src/features/admin/testing';
import { givePartner } from '../../server/src/features/pokebot/testing';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the admin finds one user among many, adds XP and writes to them', async ({
    page,
    club,
    signIn,
  }) => {
    await signIn('admin');
    await addCrowd(club.context, 1000);
    const captain = await club.signIn('captain');
    await givePartner(club.context, captain.user);
    const { username } = captain.account;

    await page.goto('/admin');
    await expect(page.getByText('Showing 1,002 of 1,002 users, page 1 of 84')).toBeVisible();
    await page.getByRole('button', { name: /Next/ }).click();
    await expect(page.getByRole('article', { name: 'crowd-00020' })).toBeVisible();
    await page.getByRole('searchbox', { name: 'Search users' }).fill(username.toUpperCase());
    await expect(page.getByText('Showing 1 of 1,002 users')).toBeVisible();
    const card = page.getByRole('article', { name: username });
    await expect(card).toContainText('5 tokens');
    await expectAccessible(page);

    const dialog = page.getByRole('dialog');
    await card.getByRole('button', { name: 'Add XP' }).click();
    const amount = dialog.getByLabel('XP amount');
    await expect(amount).toHaveValue('100');
    await amount.fill('0');
    await amount.press('Enter');
    await expect(dialog).toContainText('Please enter a valid positive number');
    await expectAccessible(page);
    await amount.fill('10001');
    await expect(dialog).toContainText('XP amount must be a whole number from 1 to 10,000');
    await amount.fill('875');
    await expect(dialog).toContainText('Buizel goes from level 5 to level 10.');
    await amount.press('Enter');
    await expect(card).toContainText('1,000 XP');
    await expect(card.getByRole('button', { name: 'Add XP' })).toBeFocused();

    await card.getByRole('button', { name: 'Notify' }).click();
    await dialog.getByLabel('Title').fill('Well played');
    await dialog.getByLabel('Message').fill('A little extra for the tournament.');
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect(dialog).toContainText(`Notification sent successfully to ${username}!`);
    expect((await captain.get('/notifications/inbox')).body).toMatchObject({
      notifications: expect.arrayContaining([expect.objectContaining({ title: 'Well played' })]),
    });
  });
});

test('a broadcast whose answer is lost keeps its text, goes out once, and shows its results', async ({
  page,
  club,
  signIn,
  expectedErrors,
}) => {
  await signIn('admin');
  await club.signIn('member');
  await page.goto('/admin');
  await page.getByRole('button', { name: 'Notify All Users' }).click();
  const dialog = page.getByRole('dialog');
  const send = dialog.getByRole('button', { name: 'Send' });
  await dialog.getByLabel('Title').fill('</script><b>x');
  await expect(send).toBeDisabled();
  await expect(dialog).toContainText('Title and message are required');
  await dialog.getByLabel('Message').fill('Doors open at seven.');
  await dialog.getByLabel('Topic').selectOption('Events');

  expectedErrors.push(/ERR_FAILED/);
  await page.route(
    '**/v1/admin/users/notification',
    (route) => route.fetch().then(() => route.abort()),
    { times: 3 },
  );
  await send.click();
  await expect(dialog).toContainText('may or may not have gone through');
  await expectAccessible(page);
  await send.click();
  await expect(dialog).toContainText('Notification sent successfully to all users!');
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: 'Deliveries' }).click();
  const delivery = page.getByRole('article', { name: '</script><b>x' });
  await expect(delivery).toHaveCount(1);
  await expect(delivery).toContainText(/Events.*to all users.*Read0 of 2/);
  await expectAccessible(page);
});

test('the admin syncs roles, tests notifications and finishes the season', async ({
  page,
  club,
  signIn,
  expectedErrors,
}) => {
  const admin = await signIn('admin');
  const member = await club.signIn('member');
  await page.goto('/admin');
  const roles = page.getByRole('region', { name: 'Discord Roles' });
  await expect(roles).toContainText('No full sync yet');
  const card = page.getByRole('article', { name: member.account.username });
  await expect(card.getByText('Member', { exact: true })).toBeVisible();

  member.account.roleIds = [];
  const sync = roles.getByRole('button', { name: 'Sync All Discord Roles' });
  expectedErrors.push(/status of 502/);
  club.discord.hasMembersIntent = false;
  await sync.click();
  await expect(page.getByText('Failed to sync Discord roles')).toBeVisible();
  await expect(roles).toContainText(/The last sync failed.*Server Members intent/);
  await expect(card.getByText('Member', { exact: true })).toBeVisible();

  club.discord.hasMembersIntent = true;
  await sync.click();
  await expect(page.getByText('Successfully synced all Discord roles')).toBeVisible();
  await expect(roles).toContainText('1 account changed.');
  await expect(card.getByText('Member', { exact: true })).toBeHidden();

  await page.getByRole('button', { name: 'Send Test Notification' }).click();
  await expect(page.getByText('None of your devices gets pushes.')).toBeVisible();
  expect((await admin.get('/admin/deliveries')).body).toMatchObject({
    deliveries: [{ title: 'Test Notification', only_to: admin.account.username }],
  });

  const season = page.getByRole('region', { name: 'Season Management' });
  await season.getByRole('button', { name: 'Finish Season' }).click();
  const dialog = page.getByRole('dialog', { name: 'Finish season 1?' });
  await dialog.getByRole('button', { name: 'Finish Season' }).click();
  await expect(page.getByText('Season 2 has begun! Archived 1 Pokémon.')).toBeVisible();
  await expect(season).toContainText('Season 2');
});
