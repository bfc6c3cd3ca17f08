import { readFile } from 'node:fs/promises';
import { PALETTE } from '@guildhall/rules/place/board';
import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { colorsAt, draw } from '../../server/src/features/place/testing';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

const [WHITE, BLACK, RED, BLUE] = [0, 3, 7, 13];

const boardOf = (page: Page): Locator => page.getByRole('application', { name: 'The board' });
const chosen = (page: Page): Locator => page.getByRole('status', { name: 'Chosen pixel' });
const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

/** The palette's colours that are on the screen. */
async function shown(page: Page): Promise<string[]> {
  const hexes = await page.locator('main canvas').evaluate((canvas: HTMLCanvasElement) => {
    const image = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    const bytes = new DataView(image?.data.buffer ?? new ArrayBuffer(0));
    const colors = new Set<number>();
    for (let at = 0; at < bytes.byteLength; at += 4) colors.add(bytes.getUint32(at));
    return [...colors].map((rgba) => `#${rgba.toString(16).padStart(8, '0')}`);
  });
  return PALETTE.filter(({ hex }) => hexes.includes(`${hex}ff`)).map(({ name }) => name);
}

test.use({ clubOptions: { apps: { place: true } } });

test('two members draw together, and a moderator reverts one', async ({
  page,
  signIn,
  newBrowser,
}) => {
  const [phone, desk] = [await newBrowser(PHONE), await newBrowser()];
  const artist = await signIn('member');
  const vandal = await signIn('member', { page: phone });
  await signIn('moderator', { page: desk });
  await page.goto('/place');
  await phone.goto('/place?x=64&y=64');
  await desk.goto('/place?x=64&y=64');
  await expect(chosen(phone)).toContainText('Nobody has painted this yet');
  await expect(boardOf(page)).toBeVisible();
  const refetches: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/board') && refetches.push(request.url()),
  );

  await test.step('one draws by keyboard', async () => {
    await page.getByRole('radio', { name: 'Red' }).check();
    await boardOf(page).press('ArrowRight');
    await expect(chosen(page)).toContainText('64, 64: White');
    expect(await shown(page), 'the preview').toContain('Red');
    await boardOf(page).press('Enter');
    await expect(page.getByText('4 of 5 pixels left')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText(/Next in \d:\d\d/);
    await expect(chosen(phone)).toContainText('64, 64: Red');
    await expect(chosen(phone)).toContainText(artist.user.username);
  });

  await test.step('the other paints over it, and beside it, by touch', async () => {
    await phone.getByRole('radio', { name: 'Black' }).tap();
    await button(phone, 'Place black').tap();
    await expect(chosen(page)).toContainText('64, 64: Black');
    const { width, height } = (await boardOf(phone).boundingBox()) ?? { width: 0, height: 0 };
    await boardOf(phone).tap({ position: { x: width / 2 + 24, y: height / 2 } });
    await expect(chosen(phone)).toContainText('66, 64: White');
    await phone.getByRole('radio', { name: 'Lime' }).tap();
    await button(phone, 'Place lime').tap();
    await expect.poll(() => shown(page)).toEqual(['White', 'Black', 'Red', 'Lime']);
    await expectAccessible(phone);
  });

  await test.step('the moderator reverts the second', async () => {
    await button(desk, `Revert ${vandal.user.username}`).click();
    await expect(desk.getByRole('dialog')).toContainText('They have 2 pixels');
    await button(desk, 'Revert').click();
    await expect(desk.getByText('Reverted 2 pixels')).toBeVisible();
    await expect.poll(() => shown(page)).toEqual(['White', 'Red']);
    await expect(chosen(page)).toContainText(artist.user.username);
    await expect(chosen(phone)).toContainText('66, 64: White');
  });
  expect(refetches).toEqual([]);
});

test.describe('beyond drawing', { tag: '@slow' }, () => {
  test('a tab catches up after being offline, and follows a freeze and a new board', async ({
    club,
    page,
    signIn,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await signIn('member');
    const [other, moderator] = [await club.signIn('member'), await club.signIn('moderator')];
    const admin = await club.signIn('admin');
    await page.goto('/place?x=5&y=5');
    await expect(chosen(page)).toContainText('Nobody');

    await page.context().setOffline(true);
    await draw(other, { x: 5, y: 5, color: RED }, { x: 6, y: 5, color: BLUE });
    await page.context().setOffline(false);
    await expect.poll(() => shown(page)).toEqual(['White', 'Red', 'Blue']);

    await moderator.put('/place/freeze', { frozen: true });
    await expect(page.getByText('A moderator has frozen the board.')).toBeVisible();
    await admin.post('/place/archives', { name: 'Autumn' });
    await admin.patch('/place/settings', { width: 32 });
    await expect(boardOf(page)).toHaveAccessibleName('The board, 32 by 128 pixels');
    await expect.poll(() => shown(page)).toEqual(['White']);
    await expect(button(page, 'Choose a colour')).toBeVisible();
  });

  test('a moderator marks an area and clears it, and freezes the board', async ({
    page,
    signIn,
  }) => {
    const me = await signIn('moderator');
    const pixels = [5, 7, 8].map((x) => ({ x, y: 5, color: BLACK }));
    await draw(me, ...pixels);
    await page.goto('/place?x=5&y=5');
    await button(page, 'Mark an Area from Here').click();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await boardOf(page).press(key);
    await expectAccessible(page);
    await button(page, 'Revert 3 × 2').click();
    await page.getByLabel('Make the area').selectOption({ label: 'Blank' });
    await button(page, 'Revert').click();
    await expect(page.getByText('Reverted 2 pixels')).toBeVisible();
    expect(await colorsAt(me, ...pixels)).toEqual([WHITE, WHITE, BLACK]);

    await page.getByRole('switch', { name: 'Freeze the board' }).click();
    await expect(page.getByText('A moderator has frozen the board.')).toBeVisible();
  });

  test('the picture can be linked to, downloaded, replayed and archived', async ({
    page,
    signIn,
  }) => {
    const me = await signIn('admin');
    await draw(me, { x: 1, y: 0, color: RED }, { x: 1, y: 0, color: BLUE });
    await page.goto('/place?x=1&y=0');
    await button(page, 'Link to this spot').click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(page.url());
    await page.keyboard.press('Escape');

    const download = page.waitForEvent('download');
    await button(page, 'Download as PNG').click();
    const png = PNG.sync.read(await readFile(await (await download).path()));
    const hexAt = (x: number) => `#${png.data.toString('hex', 4 * x, 4 * x + 3)}`;
    expect([png.width, hexAt(7), hexAt(8)]).toEqual([1024, '#ffffff', PALETTE[BLUE]?.hex]);

    await page.getByRole('link', { name: 'Time-lapse' }).click();
    await page.getByRole('slider').fill('1');
    await expect.poll(() => shown(page)).toEqual(['White', 'Red']);
    await button(page, 'Play').click();
    await expect.poll(() => shown(page)).toEqual(['White', 'Blue']);
    await expectAccessible(page);

    await me.post('/place/archives', { name: 'Autumn' });
    await page.goto('/place/past');
    await page.getByRole('link', { name: 'Autumn' }).click();
    await expect(page.getByRole('slider')).toHaveValue('2');
    await button(page, 'Delete').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('No past boards yet')).toBeVisible();
  });
});
