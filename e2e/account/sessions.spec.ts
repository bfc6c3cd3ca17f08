import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test('a lost phone is signed out from another device, and notices at once', async ({
  page,
  club,
  signIn,
  newBrowser,
}) => {
  const { account } = await signIn('member');
  const phone = await newBrowser(PHONE);
  const onPhone = await signIn(account, { page: phone });
  await onPhone.post('/auth/refresh', undefined, { 'user-agent': 'Android Firefox/140.0' });
  await club.signIn(account);
  await phone.goto('/user/settings/sessions');
  await expect(phone.getByText('This device')).toBeVisible();

  await page.goto('/user');
  await page.getByRole('link', { name: /^Sessions/ }).click();
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Log out Firefox on Android' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Log Out' }).dblclick();
  await expect(rows).toHaveCount(2);
  await expect(phone.getByText('Login Required')).toBeVisible();

  await page.getByRole('button', { name: 'Log Out Other Devices' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Log Out' }).click();
  await expect(rows).toHaveCount(1);
  await expect(page.getByText('You are logged in nowhere else.')).toBeVisible();
});
