import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEquipment, closeDay, reserve } from './support/arrange';
import { button, calendarDay } from './support/controls';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a member books today, and cancels it with a reason', async ({ club, page, signIn }) => {
    const board = await club.signIn('board');
    await reserve(board, await addEquipment(board, 'PC Set', 6), '2026-10-19', 2);
    await closeDay(board, '2026-10-21', 'Exams in the hall');
    await signIn('member');

    await page.goto('/zephyr/reservations');
    await expect(page.getByText('No reservations yet')).toBeVisible();
    await button(page, 'Reservation Guide').click();
    await expect(page.getByRole('dialog', { name: "Member's Guide" })).toContainText(
      '4 days ahead',
    );
    await button(page, 'Got It').click();

    await page.getByRole('link', { name: 'New Reservation' }).click();
    await button(page, 'Open Calendar').click();
    for (const refused of ['2026-10-14', '2026-10-21', '2026-10-22', '2026-10-26']) {
      await expect(calendarDay(page, refused)).toBeDisabled();
    }
    await calendarDay(page, '2026-10-19').click();
    const pcSet = page.getByRole('listitem', { name: 'PC Set' });
    await expect(pcSet).toContainText('4 left');
    await pcSet.getByText('1 current reservation').click();
    await expect(button(pcSet, board.user.username)).toBeVisible();
    await expectAccessible(page);

    await button(pcSet, 'Reserve').click();
    await button(page, 'Confirm Reservation').click();
    await expect(page).toHaveURL('/zephyr/reservations');
    await expect(page.getByRole('region', { name: 'Upcoming' })).toContainText(
      /1 × PC Set.*Monday 19 October.*Reserved/,
    );

    await button(page, 'Cancel Monday 19 October').click();
    await expect(page.getByText('This is a same-day cancellation')).toBeVisible();
    await page.getByLabel('Reason (optional)').fill('Flat tyre');
    await button(page, 'Yes, Cancel It').click();
    await expect(page.getByText('No reservations yet')).toBeVisible();
    expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
      cancellations: [{ reason: 'Flat tyre' }],
    });
  });

  test('a captain pays for a team far ahead, and gets the tokens back', async ({
    club,
    page,
    signIn,
  }) => {
    await addEquipment(await club.signIn('board'), 'PC Set', 10);
    await signIn('captain');

    await page.goto('/zephyr/reservations/new?date=2026-11-09');
    await button(page, 'Reserve').click();
    await expect(page.getByRole('switch', { name: 'Team reservation' })).toBeChecked();
    await expect(page.getByText('Personal reservations are not allowed.')).toBeVisible();
    await button(page, 'Increase').click();
    await expect(page.getByText('You have 5, and will have 2 left.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Confirm Reservation').click();

    const pass = page.getByRole('region', { name: 'Your pass' });
    await expect(pass).toContainText(/Captain.*2 \/ 10.*Next token refresh: 1 November/);
    await expectAccessible(page);

    await button(page, 'Cancel Monday 9 November').click();
    await expect(page.getByText('You get 3 tokens back.')).toBeVisible();
    await button(page, 'Yes, Cancel It').click();
    await expect(pass).toContainText('5 / 10');
    await button(page, 'Token History').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /Refund.*\+3.*Balance 5/,
      /Team reservation.*−3.*Balance 2/,
      /Starting tokens.*\+5.*Balance 5/,
    ]);
  });
});

test.describe('on a Thursday', () => {
  test.use({ clubOptions: { now: '2026-10-22T08:00:00Z' } });

  test('the board cancels a reservation, and a waiting member sees the place free up', async ({
    page,
    signIn,
    newBrowser,
    club,
  }) => {
    const boardPage = await newBrowser(PHONE);
    const board = await signIn('board', { page: boardPage });
    const holder = await club.signIn('member');
    await reserve(holder, await addEquipment(board, 'PC Set', 1), '2026-10-26');
    await closeDay(board, '2026-10-28', 'Exams in the hall');
    const member = await signIn('member');

    await page.goto('/zephyr/reservations/schedule');
    const monday = page.getByRole('region', { name: 'Monday' });
    await expect(button(monday, 'New')).toHaveAccessibleDescription(
      'Cannot reserve for past dates',
    );
    await button(page, 'See Next Week').click();
    await expect(page.getByRole('region', { name: 'Tuesday' })).toContainText(
      'Regular members can only reserve up to 4 days in advance',
    );
    await expect(page.getByRole('region', { name: 'Wednesday' })).toContainText(
      /No training on this date.*Exams in the hall/,
    );
    await expect(page.getByRole('button', { name: /^Cancel/ })).toHaveCount(0);
    await button(monday, 'Tell me when a place frees up').click();
    await expect(button(monday, 'Stop waiting for a place')).toBeVisible();
    await expectAccessible(page);

    await boardPage.goto(page.url());
    await button(boardPage, `Cancel the reservation of ${holder.user.username}`).click();
    await expect(
      boardPage.getByText('Are you sure you want to cancel this reservation?'),
    ).toBeVisible();
    await button(boardPage, 'Yes, Cancel It').click();
    await expect(monday).toContainText('1 left');
    expect((await member.get('/notifications/inbox')).body).toMatchObject({
      notifications: [{ url: '/zephyr/reservations/new?date=2026-10-26' }],
    });

    await monday.getByRole('link', { name: 'New' }).click();
    await button(page, 'Reserve').click();
    await button(page, 'Confirm Reservation').click();
    await expect(button(boardPage, member.user.username)).toBeVisible();

    await button(page, 'Zephyr').click();
    await page.getByRole('link', { name: 'Dashboard' }).click();
    await expect(page.getByText('Day passed')).toHaveCount(3);
    const booked = page
      .getByRole('region', { name: 'Next Week' })
      .getByRole('link', { name: 'Monday' });
    await expect(booked).toContainText('1 reservation');
    await booked.click();
    await expect(page.getByText('You already have a reservation on this date')).toBeVisible();
  });
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles', clubOptions: { now: '2027-01-12T10:00:00Z' } });

  test('picking Sunday 10 January shows the week of 4 January', async ({ page, signIn }) => {
    await signIn('member');
    await page.goto('/zephyr/reservations/schedule');
    await button(page, 'Week of 11 January').click();
    await calendarDay(page, '2027-01-10').click();
    await expect(button(page, 'Week of 4 January')).toBeFocused();
    await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
      'Monday 4 January',
      'Tuesday 5 January',
      'Wednesday 6 January',
    ]);
    await button(page, 'Next week').click();
    await expect(button(page, 'Week of 11 January')).toBeVisible();
    await expect(button(page, 'See Next Week'), 'on a Tuesday').toHaveCount(0);
  });
});
