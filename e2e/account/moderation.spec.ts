import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test('a profile is reported, reset and suspended, and its owner reads why', async ({
  page,
  signIn,
  newBrowser,
}) => {
  const [theirs, reporters] = [await newBrowser(PHONE), await newBrowser(PHONE)];
  const rude = await signIn('member', { page: theirs });
  await rude.post('/user/profile', { bio: 'Rude words', nickname: 'Friendly' });
  await signIn('member', { page: reporters });
  await signIn('moderator');

  await reporters.goto(`/user/people/${rude.user.id}`);
  await reporters.getByRole('button', { name: 'Report Profile' }).click();
  await reporters.getByLabel('What is wrong?').fill('See the bio');
  await reporters.getByRole('button', { name: 'Send Report' }).click();
  await expect(reporters.getByText('The moderators have your report.')).toBeVisible();

  await page.goto('/');
  await page.getByRole('link', { name: /1 reported profile/ }).click();
  await expect(page.getByText('See the bio')).toBeVisible();
  await page.getByRole('link', { name: `Review ${rude.user.username}` }).click();
  await expect(page.getByText('Rude words')).toBeVisible();
  await expectAccessible(page);

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Reset Fields' }).click();
  await dialog.getByLabel('Reason').fill('Keep it friendly');
  await dialog.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(dialog.getByText('Choose at least one field.')).toBeVisible();
  await dialog.getByRole('checkbox', { name: 'Bio' }).check();
  await dialog.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(page.getByText('Reset the bio')).toBeVisible();
  await expect(page.getByText('Rude words')).toBeHidden();

  await theirs.goto('/');
  await page.getByRole('button', { name: 'Suspend', exact: true }).click();
  await dialog.getByLabel('Reason').fill('Third warning');
  await dialog.getByRole('button', { name: 'Suspend', exact: true }).click();
  await theirs.getByRole('link', { name: 'Read Why' }).click();
  await expect(theirs.getByText('Third warning')).toBeVisible();
  await expect(theirs.getByText('This lasts through 26 October 2026.')).toBeVisible();

  await page.goto('/moderation/people');
  await page.getByRole('checkbox', { name: 'Suspended only' }).check();
  await expect(page.getByText('1 person')).toBeVisible();
  await page.getByRole('link', { name: rude.user.username }).click();
  await page.getByRole('button', { name: 'Lift Suspension' }).click();
  await page.getByRole('alertdialog').or(dialog).getByRole('button', { name: 'Lift' }).click();
  await expect(
    theirs.getByRole('heading', { name: 'Your account is not suspended' }),
  ).toBeVisible();
});

test('someone suspended before choosing a partner is not held at that step', {
  tag: '@slow',
}, async ({ page, club, signIn }) => {
  const member = await signIn('member', { partner: false });
  const moderator = await club.signIn('moderator');
  await moderator.post(`/moderation/users/${member.user.id}/suspension`, { reason: 'Spam' });
  await page.goto('/zephyr/reservations');
  await expect(page.getByRole('heading', { name: 'My Reservations' })).toBeVisible();
  await page.goto('/moderation');
  await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
});

test.describe('in the demo', () => {
  test.use({ clubOptions: { demo: true } });

  test("Zephyr's profile dialog leads to a report", { tag: '@slow' }, async ({ page, signIn }) => {
    await signIn('member');
    await page.goto('/zephyr/reservations/schedule');
    await page.getByRole('button', { name: 'caster' }).first().click();
    await page.getByRole('dialog').getByRole('link', { name: 'Report' }).click();
    await expect(page.getByLabel('What is wrong?')).toBeFocused();
  });
});
