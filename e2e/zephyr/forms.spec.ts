import type { Page } from '@playwright/test';
import type { TestClient } from '../../server/src/testing/TestClient';
import { expect, test } from '../support/test';
import { tryForm } from '../support/tryForm';
import { addEquipment, addEvent, reserve } from './support/arrange';
import { button } from './support/controls';

const MONDAY = '2026-10-19';
const TUESDAY = '2026-10-20';

tryForm({
  name: 'A new event',
  who: 'moderator',
  page: '/zephyr/events',
  opener: 'Create Event',
  field: 'Title',
  async fill(form) {
    await form.getByLabel('Description').fill('Four cups.');
    await form.getByLabel('Date', { exact: true }).fill('2026-10-23');
    await form.getByLabel('Location').fill('Room 2');
  },
  submit: 'Create Event',
  call: /POST .*\/zephyr\/events$/,
  savedAt: '/zephyr/events',
});

tryForm({
  name: "An event's edit",
  who: 'moderator',
  arrange: (me) => addEvent(me),
  page: (id) => `/zephyr/events/${id}`,
  opener: 'Edit',
  field: 'Title',
  submit: 'Save Changes',
  call: /PATCH .*\/zephyr\/events/,
  savedAt: '/zephyr/events',
  rival: (me, title, id) => me.patch(`/zephyr/events/${id}`, { title, location: 'Elsewhere' }),
});

tryForm({
  name: 'New equipment',
  who: 'board',
  page: '/zephyr/manage',
  opener: 'Add Equipment',
  field: 'Name',
  submit: 'Add',
  call: /POST .*\/zephyr\/equipment/,
  savedAt: '/zephyr/equipment',
});

tryForm({
  name: "Equipment's edit",
  who: 'board',
  arrange: (me) => addEquipment(me, 'PC Set', 1),
  page: '/zephyr/manage',
  opener: /^Edit/,
  field: 'Amount',
  text: (trial) => `${100 + trial}`,
  submit: 'Save',
  call: /PATCH .*\/zephyr\/equipment/,
  savedAt: '/zephyr/equipment',
  rival: (me, amount, id) =>
    me.patch(`/zephyr/equipment/${id}`, { amount: Number(amount), name: 'Elsewhere' }),
});

tryForm({
  name: 'A closure',
  who: 'board',
  page: '/zephyr/manage/closures',
  opener: 'Close Days',
  field: 'Reason',
  fill: (form, trial) => form.getByLabel('First day').fill(`2026-11-0${trial}`),
  submit: 'Close Days',
  call: /POST .*\/zephyr\/closures/,
  savedAt: '/zephyr/closures',
});

tryForm({
  name: 'A token correction',
  who: 'board',
  arrange: async (me) => me.user.id,
  page: (id) => `/zephyr/manage/tokens/${id}`,
  opener: 'Correct Balance',
  field: 'Reason',
  fill: (form) => form.getByRole('button', { name: 'Increase' }).click(),
  submit: 'Add 1 Token',
  call: /POST .*\/corrections/,
  savedAt: '/zephyr/tokens',
});

tryForm({
  name: "The board's cancellation",
  who: 'board',
  async arrange(me, club) {
    const pcSet = await addEquipment(me, 'PC Set', 3);
    for (let count = 0; count < 3; count++)
      await reserve(await club.signIn('member'), pcSet, TUESDAY);
  },
  page: '/zephyr/reservations/schedule',
  opener: /^Cancel the reservation/,
  field: 'Reason (optional)',
  submit: 'Yes, Cancel It',
  call: /DELETE .*\/zephyr\/reservations/,
  savedAt: '/zephyr/reports/reservations.csv?from=2026-10-19&to=2026-10-25',
});

tryForm({
  name: 'The rules',
  who: 'board',
  page: '/zephyr/manage/rules',
  field: 'Days ahead',
  text: (trial) => `${200 + trial}`,
  submit: 'Save Changes',
  call: /PATCH .*\/zephyr\/rules/,
  savedAt: '/zephyr/rules',
  rival: (me, days) =>
    me.patch('/zephyr/rules', {
      personal: { days_ahead: Number(days) },
      slots: [{ weekday: 5, label: 'Elsewhere' }],
    }),
});

async function addTeam(captain: TestClient): Promise<number> {
  return Object((await captain.post('/zephyr/teams', { name: 'Reds' })).body).id;
}

tryForm({
  name: 'A new team',
  who: 'captain',
  page: '/zephyr/teams',
  opener: 'New Team',
  field: 'Name',
  submit: 'Start Team',
  call: /POST .*\/zephyr\/teams/,
  savedAt: '/zephyr/teams',
});

tryForm({
  name: "A team's edit",
  who: 'captain',
  async arrange(me, club) {
    const mate = await club.signIn('member');
    await mate.post('/user/profile', { nickname: 'Elsewhere' });
    return { id: await addTeam(me), mateId: mate.user.id };
  },
  page: '/zephyr/teams',
  opener: 'Edit',
  field: 'Name',
  submit: 'Save',
  call: /PATCH .*\/zephyr\/teams/,
  savedAt: '/zephyr/teams',
  rival: (me, name, { id, mateId }) =>
    me.patch(`/zephyr/teams/${id}`, { name, member_ids: [mateId] }),
});

tryForm({
  name: 'A standing booking',
  who: 'board',
  arrange: async (me) => [await addEquipment(me, 'PC Set', 1000), await addTeam(me)],
  page: '/zephyr/manage/teams',
  opener: 'Grant a Weekly Slot',
  field: 'Units',
  text: (trial) => `${140 + trial}`,
  savedAs: (units) => `"amount":${units}`,
  submit: 'Grant',
  call: /POST .*\/zephyr\/standing/,
  savedAt: '/zephyr/teams',
});

let bookings = 0;

/** A person books once a day, so each trial takes the next week. */
async function openNextWeek(page: Page): Promise<void> {
  const date = ['2026-10-26', '2026-11-02', '2026-11-09'][bookings++ % 3];
  await page.goto(`/zephyr/reservations/new?date=${date}`);
  await button(page, 'Reserve').click();
}

tryForm({
  name: 'A team reservation',
  who: 'board',
  async arrange(me) {
    bookings = 0;
    await addEquipment(me, 'PC Set', 10);
    await me.post(`/zephyr/tokens/holders/${me.user.id}/corrections`, {
      amount: 5,
      reason: 'Prize',
    });
  },
  page: '/zephyr/reservations/new?date=2026-11-09',
  opener: openNextWeek,
  field: 'Amount',
  text: (trial) => `${[2, 4, 0, 3][trial - 1]}`,
  submit: 'Confirm Reservation',
  call: /POST .*\/zephyr\/reservations/,
  savedAt: '/zephyr/reservations',
  savedAs: (amount) => `"amount":${amount}`,
});

test('two taps on Join join, though the button has become Leave', { tag: '@slow' }, async ({
  club,
  page,
  signIn,
}) => {
  const id = await addEvent(await club.signIn('moderator'));
  const member = await signIn('member');
  await page.goto('/zephyr/events');
  await button(page, 'Join').hover();
  // The page's stopwatch stands still, so the second tap is quick however slow the machine is.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  const methods: string[] = [];
  page.on('request', (request) => methods.push(request.method()));

  for (const label of ['Join', 'Leave']) {
    await expect(button(page, label)).toBeVisible();
    await page.mouse.down();
    await page.mouse.up();
  }
  await page.reload();
  expect(methods).not.toContain('DELETE');
  expect((await member.get(`/zephyr/events/${id}`)).body).toMatchObject({ joined: true });
});

test('a cancel dialog that is left open over midnight shows the new day', { tag: '@slow' }, async ({
  club,
  page,
  signIn,
}) => {
  club.clock.set(`${MONDAY}T23:50:00+02:00`);
  const board = await signIn('board');
  await reserve(board, await addEquipment(board, 'PC Set', 4), TUESDAY, 3);
  await page.clock.install();
  await page.goto('/zephyr/reservations/schedule');
  await button(page, `Cancel the reservation of ${board.user.username}`).click();
  await expect(page.getByText('You get 3 tokens back.')).toBeVisible();

  club.clock.set(`${TUESDAY}T00:01:00+02:00`);
  await page.clock.fastForward('11:00');
  await expect(page.getByText('No tokens are returned.')).toBeVisible();
  await page.getByLabel('Reason (optional)').fill('Flat tyre');
  await button(page, 'Yes, Cancel It').click();
  await expect(page.getByText('Reservation cancelled.', { exact: true })).toBeVisible();
  expect((await board.get('/zephyr/reports/cancellations')).body).toMatchObject({
    cancellations: [{ reason: 'Flat tyre' }],
  });
});

test('a long list is paged, a link finds its event, and a past date is warned of', {
  tag: '@slow',
}, async ({ page, signIn }) => {
  const moderator = await signIn('moderator');
  await addEvent(moderator, {
    date: '2026-10-16',
    repeatUntil: '2027-04-02',
    startTime: '20:00',
    endTime: '02:00',
    description: 'Rules at www.example.org/kart.',
  });
  const far = await addEvent(moderator, { title: 'Summer LAN', date: '2027-07-01' });

  await page.goto(`/zephyr/events#${far}`);
  await expect(page.getByRole('article', { name: 'Summer LAN' })).toHaveAttribute(
    'data-highlighted',
  );
  await expect(page.getByRole('article')).toHaveCount(21);
  await button(page, 'Go to Page 2').click();
  await expect(page.getByRole('article')).toHaveCount(6);
  await expect(
    button(page.getByRole('region', { name: 'Ended, October 2026' }), 'Confirm Event'),
  ).toBeVisible();

  await button(page.getByRole('article', { name: 'Summer LAN' }), 'Edit').click();
  await page.getByLabel('Date', { exact: true }).fill('2026-07-01');
  await expect(page.getByText('This is in the past')).toBeVisible();
});
