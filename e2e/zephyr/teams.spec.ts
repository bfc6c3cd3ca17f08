import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEquipment, closeDay, reserve } from './support/arrange';
import { button } from './support/controls';

test.use(PHONE);

test('a captain starts a team, the board grants it a weekly slot, and a teammate sees it as theirs', {
  tag: '@slow',
}, async ({ page, signIn, newBrowser }) => {
  const [boardPage, matePage] = [await newBrowser(), await newBrowser(PHONE)];
  const board = await signIn('board', { page: boardPage });
  const mate = await signIn('member', { page: matePage });
  await addEquipment(board, 'PC Set', 6);
  await closeDay(board, '2026-10-27', 'Exams');
  await signIn('captain');

  await page.goto('/zephyr/reservations');
  await page.getByRole('link', { name: 'Teams' }).click();
  await button(page, 'New Team').click();
  await page.getByLabel('Name', { exact: true }).fill('Rocket League A');
  await page.getByLabel('Add a teammate').fill(mate.user.username);
  await button(page, `Add ${mate.user.username}`).click();
  await expectAccessible(page);
  await button(page, 'Start Team').click();
  await expect(page.getByRole('listitem', { name: 'Rocket League A' })).toContainText(
    mate.user.username,
  );

  await boardPage.goto('/zephyr/manage/teams');
  await button(boardPage, 'Grant a Weekly Slot').click();
  await boardPage.getByLabel('Day', { exact: true }).selectOption('Tuesday');
  await boardPage.getByLabel('Last day').fill('2026-11-03');
  await button(boardPage, 'Grant').click();
  await expect(boardPage.getByRole('dialog', { name: '2 weeks reserved' })).toContainText(
    '27 October. Closed: Exams',
  );
  await button(boardPage, 'Done').click();
  await expectAccessible(boardPage);

  await matePage.goto('/zephyr/reservations');
  const upcoming = matePage.getByRole('region', { name: 'Upcoming' });
  await expect(upcoming.getByRole('listitem')).toHaveText([
    /2 × PC Set.*Tuesday 20 October.*Rocket League A.*Weekly/,
    /Tuesday 3 November/,
  ]);
  await expect(upcoming.getByRole('button')).toHaveCount(0);

  await button(boardPage, 'End').click();
  await button(boardPage.getByRole('dialog'), 'End').click();
  await expect(matePage.getByText('No reservations yet')).toBeVisible();
});

test('the schedule opens on today, and a past reservation is booked again in two taps', {
  tag: '@slow',
}, async ({ club, page, signIn }) => {
  const board = await club.signIn('board');
  const pcSet = await addEquipment(board, 'PC Set', 6);
  for (const name of ['Console', 'Racing Rig']) await addEquipment(board, name, 2);
  const member = await club.signIn('member');
  await reserve(member, pcSet, '2026-10-21');
  club.clock.set('2026-10-28T09:00Z');
  await signIn(member.account);

  await page.goto('/zephyr/reservations/schedule');
  await expect(page.getByRole('heading', { name: 'Wednesday' })).toBeInViewport();
  await expect(page.getByRole('heading', { name: 'Monday' })).not.toBeInViewport();

  await page.goto('/zephyr/reservations');
  await page.getByRole('link', { name: 'Book again' }).click();
  await button(page, 'Confirm Reservation').click();
  await expect(page.getByRole('region', { name: 'Upcoming' })).toContainText(
    /1 × PC Set.*Wednesday 28 October/,
  );
});
