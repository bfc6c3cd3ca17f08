import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEquipment, reserve } from './support/arrange';

const MONDAY = '2026-10-19';
const TUESDAY = '2026-10-20';
const WEDNESDAY = '2026-10-21';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the board adds equipment, lowers its stock and closes a day', async ({
    page,
    club,
    signIn,
  }) => {
    const board = await signIn('board');
    const [member, captain] = [await club.signIn('member'), await club.signIn('captain')];
    const dialog = page.getByRole('dialog');
    const affected = dialog
      .getByRole('list', { name: 'Affected reservations' })
      .getByRole('listitem');

    await page.goto('/zephyr/manage');
    await expect(page.getByText('No equipment yet')).toBeVisible();
    await page.getByRole('button', { name: 'Add Equipment' }).click();
    await dialog.getByLabel('Name').fill('PC Set');
    await dialog.getByLabel('Amount').fill('6');
    await dialog.getByRole('button', { name: 'Add', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'PC Set' })).toBeVisible();

    const [pcSet] = Object((await board.get('/zephyr/equipment')).body).equipment;
    await reserve(member, pcSet.id, TUESDAY);
    await reserve(captain, pcSet.id, TUESDAY, 3);
    await reserve(captain, pcSet.id, WEDNESDAY, 2);
    await expect(page.getByText('3 coming reservations')).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Edit PC Set' }).click();
    await dialog.getByLabel('Amount').fill('3');
    await expect(affected).toHaveText([/captain.*Tue 20 Oct.*3 × PC Set, paid 3 tokens/]);
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Save and cancel 1 reservation' }).click();
    await expect(page.getByText('2 coming reservations')).toBeVisible();

    await page.getByRole('link', { name: 'Closures' }).click();
    await page.getByRole('button', { name: 'Close Days' }).click();
    await dialog.getByLabel('First day').fill(WEDNESDAY);
    await dialog.getByLabel('Last day').fill(TUESDAY);
    await expect(dialog.getByText('The last day cannot be before the first.')).toBeVisible();
    await dialog.getByLabel('Last day').fill('2026-10-26');
    await dialog.getByLabel('Reason').fill('Exam week');
    await expect(affected).toHaveText([/captain.*Wed 21 Oct/]);
    await dialog.getByRole('button', { name: 'Close and Cancel 1 Reservation' }).click();
    await expect(page.getByRole('heading', { name: 'Exam week' })).toBeVisible();
    await expectAccessible(page);
    expect((await captain.get('/user')).body).toMatchObject({ user: { equipment_tokens: 5 } });

    await page.getByRole('button', { name: /^Reopen/ }).click();
    await dialog.getByRole('button', { name: 'Reopen' }).click();
    await expect(page.getByText('No closures ahead')).toBeVisible();

    await page.getByRole('link', { name: 'Equipment' }).click();
    await page.getByRole('button', { name: 'Retire PC Set' }).click();
    await dialog.getByRole('button', { name: 'Retire and cancel 1 reservation' }).click();
    await page.getByRole('button', { name: 'Bring Back PC Set' }).click();
    await expect(page.getByText('0 coming reservations')).toBeVisible();
  });
});

test('the board corrects tokens, reads cancellations and exports usage', async ({
  page,
  club,
  signIn,
}) => {
  const board = await signIn('board');
  const [member, captain] = [await club.signIn('member'), await club.signIn('captain')];
  const pcSet = await addEquipment(board, 'PC Set', 4);
  await reserve(captain, pcSet, TUESDAY, 4);
  const late = await reserve(member, pcSet, MONDAY);
  await member.delete(`/zephyr/reservations/${late}`, { cancellation_reason: '</script><b>x' });

  await page.goto('/zephyr/manage/tokens');
  await page.getByRole('main').getByRole('link', { name: captain.user.username }).click();
  await page.getByRole('button', { name: 'Correct Balance' }).click();
  await page.getByLabel('New balance').fill('3');
  await page.getByLabel('Reason').fill('Two PCs were broken');
  await page.getByRole('button', { name: 'Add 2 Tokens' }).click();
  await expect(page.getByRole('list', { name: 'Token history' }).getByRole('listitem')).toHaveText([
    /Two PCs were broken.*Balance 3/,
    /4 × PC Set.*Balance 1/,
    /Balance 5/,
  ]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Cancellations' }).click();
  await expect(page.getByRole('cell', { name: '</script><b>x' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Usage' }).click();
  await expect(page.getByRole('list', { name: 'Use of PC Set' })).toContainText(
    'Tuesday 20 October: 4 of 4 so far',
  );
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  expect(csv).toMatch(/^\uFEFF"Date",/);
  expect(csv).toContain(`"${captain.user.username}","PC Set",4,"Team"`);
});
