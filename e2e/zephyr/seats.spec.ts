import type { Locator, Page } from '@playwright/test';
import { middleOf } from '../../scripts/bench/browser/tap';
import {
  draw,
  holdersOf,
  planOf,
  rowsOf,
  sit,
} from '../../server/src/features/zephyr/seats/testing';
import { inboxOf, join, planEvent } from '../../server/src/features/zephyr/testing';
import { expectAccessible } from '../support/expectAccessible';
import { pinch, swipe } from '../support/gestures';
import { expect, PHONE, test } from '../support/test';

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
const seat = (page: Page, label: string): Locator => page.locator(`button[value="${label}"]`);

async function save(page: Page): Promise<void> {
  await button(page, 'Save Changes').click();
  await expect(button(page, 'Save Changes')).toBeHidden();
}

test('an organiser draws a room, and a member sits beside a friend', async ({
  page,
  club,
  signIn,
  newBrowser,
}) => {
  const event = await planEvent(await signIn('moderator'), { title: 'LAN Party' });
  const phone = await newBrowser(PHONE);
  const member = await signIn('member', { page: phone });
  const friend = await club.signIn('member');
  await friend.post('/user/profile', { nickname: 'Zoë' });
  await join(member, event);
  await join(friend, event);
  await phone.goto('/zephyr/seatplanner');
  await expect(phone.getByRole('heading', { name: 'Page Blocked by Snorlax' })).toBeVisible();

  await page.goto(`/zephyr/events/${event}/seats`);
  await page.getByRole('link', { name: 'Draw the Room' }).click();
  await button(page, 'Add Seats').click();
  await page.getByLabel('Seats each').fill('16');
  await button(page, 'Add').click();
  await seat(page, 'A1').click();
  await button(page, 'Block').click();
  await expectAccessible(page);
  await save(page);

  await expect(seat(phone, 'A1')).toHaveAccessibleName('A1, blocked');
  await sit(friend, event, 'D14');
  await expect(seat(phone, 'D14')).toHaveAccessibleName('D14, Zoë');
  await phone.getByRole('searchbox').fill('zoe');
  await button(phone, 'Zoë · D14').tap();
  await expect(phone.getByText('Zoë sits in D14.')).toBeVisible();
  await seat(phone, 'D15').tap();
  await button(phone, 'Take This Seat').tap();
  await expect(phone.getByText('Your seat is D15.')).toBeVisible();
  await expect(seat(page, 'D15')).toHaveAccessibleName(`D15, ${member.user.username}`);
  await expectAccessible(phone);
});

test('the map follows fingers and keys, and prints', { tag: '@slow' }, async ({
  club,
  signIn,
  newBrowser,
}) => {
  const moderator = await club.signIn('moderator');
  const event = await planEvent(moderator);
  await draw(moderator, event, rowsOf(20, 25));
  const phone = await newBrowser(PHONE);
  const member = await signIn('member', { page: phone });
  await join(member, event);
  await phone.goto(`/zephyr/events/${event}/seats`);
  const devtools = await phone.context().newCDPSession(phone);
  const width = async () => (await seat(phone, 'A1').boundingBox())?.width ?? 0;

  const start = await middleOf(seat(phone, 'E6'));
  await swipe(devtools, start, { x: -120, y: -80 });
  expect((await middleOf(seat(phone, 'E6'))).x).toBeLessThan(start.x - 100);
  await expect(phone.getByText('Choose a free seat on the map.')).toBeVisible();
  const before = await width();
  await pinch(devtools, start, 2);
  expect(await width()).toBeGreaterThan(before * 1.7);
  await button(phone, 'Show everything').tap();
  await expect(seat(phone, 'T25')).toBeInViewport();

  await phone.getByRole('searchbox').fill('a1');
  for (const key of ['Enter', 'End', 'ArrowUp', 'ArrowLeft']) await phone.keyboard.press(key);
  await expect(seat(phone, 'S24')).toBeFocused();
  await expect(seat(phone, 'S24')).toBeInViewport();
  await phone.keyboard.press('Enter');
  await button(phone, 'Take This Seat').press('Enter');
  await expect(seat(phone, 'S24')).toHaveAccessibleName('S24, your seat');
  await expect(button(phone, 'Give Up Seat')).toBeFocused();

  await phone.getByRole('link', { name: 'Print' }).tap();
  await expect(phone.getByRole('article').getByRole('listitem')).toHaveText(
    `${member.user.username} S24`,
  );
  await expectAccessible(phone);
  await phone.emulateMedia({ media: 'print' });
  await expect(phone.getByRole('button')).toHaveCount(0);
});

test('redrawing loses nothing to a reload or a second editor, and unseats by consent', {
  tag: '@slow',
}, async ({ page, club, signIn }) => {
  page.on('dialog', (leaving) => leaving.accept());
  const moderator = await signIn('moderator');
  const member = await club.signIn('member');
  const [earlier, event] = [await planEvent(moderator), await planEvent(moderator)];
  await draw(moderator, earlier, rowsOf(2, 4));
  await join(member, event);
  const place = async (label: string) =>
    (await planOf(moderator, event)).find((each) => each.label === label);

  await page.goto(`/zephyr/events/${event}/seats/edit`);
  await button(page, 'Reuse a Room').click();
  await page.getByLabel('Event', { exact: true }).selectOption(String(earlier));
  await button(page, 'Use This Room').click();
  await save(page);
  await sit(member, event, 'A1');

  await test.step('a frame selects, a drag moves and a label renames', async () => {
    await button(page, 'Select Area').click();
    await seat(page, 'A1').dragTo(seat(page, 'A2'), { steps: 4 });
    await expect(page.getByText('2 selected')).toBeVisible();
    const [from, below] = [await middleOf(seat(page, 'A1')), await middleOf(seat(page, 'B1'))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x, from.y + 2 * (below.y - from.y), { steps: 4 });
    await page.mouse.up();
    await button(page, 'Label').click();
    await page.getByLabel('First label').fill('C1');
    await button(page, 'Apply').click();
    await seat(page, 'C1').press('Delete');
    await expect(seat(page, 'C1')).toBeHidden();
    await page.keyboard.press('Control+z');
    await expect(seat(page, 'C1')).toHaveAccessibleName(`C1, ${member.user.username}`);
  });

  await draw(moderator, event, [...rowsOf(2, 4), { label: 'Door', x: 6, y: 0 }]);
  await page.reload();
  await save(page);
  await expect(seat(page, 'Door')).toBeVisible();
  expect(await place('C1')).toMatchObject({ x: 0, y: 2, holder: { user_id: member.user.id } });

  await page.setViewportSize(PHONE.viewport);
  await seat(page, 'C1').click();
  await button(page, 'Remove').click();
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('dialog')).toContainText(`${member.user.username} · C1`);
  await button(page, 'Unseat and Save').click();
  await expect(button(page, 'Save Changes')).toBeHidden();
  expect((await inboxOf(member)).at(-1)).toContain('Pick a new seat');

  await page.getByRole('link', { name: 'Seat Plan', exact: true }).click();
  await seat(page, 'B2').click();
  await button(page, 'Seat Someone').click();
  await page.getByLabel('Attendee').selectOption(String(member.user.id));
  await button(page, 'Seat Them').click();
  await expect.poll(() => holdersOf(moderator, event)).toEqual({ B2: member.user.id });
});
