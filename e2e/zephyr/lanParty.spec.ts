import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { experienceOf } from '../../server/src/features/zephyr/events/testing';
import { eventOf, inboxOf } from '../../server/src/features/zephyr/testing';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEvent } from './support/arrange';
import { button } from './support/controls';

const COVER = {
  name: 'hall.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><circle cx="2" cy="1" r="1" fill="teal"/></svg>',
  ),
};

const link = (page: Page, name: string): Locator => page.getByRole('link', { name, exact: true });
const seat = (page: Page, label: string): Locator => page.locator(`button[value="${label}"]`);

async function saveRoom(page: Page): Promise<void> {
  await button(page, 'Save Changes').click();
  await expect(button(page, 'Save Changes')).toBeHidden();
}

async function signUp(phone: Page, path: string, pizza: string, notes: string): Promise<void> {
  await phone.goto(path);
  await button(phone, 'Join').tap();
  const dialog = phone.getByRole('dialog');
  await button(dialog, 'Join').tap();
  await expect(dialog).toContainText('Which pizza? is required');
  await dialog.getByLabel('Which pizza?').selectOption(pizza);
  await dialog.getByLabel('Notes').fill(notes);
  await button(dialog, 'Join').tap();
  await expect(phone.getByRole('heading', { name: "You're in!" })).toBeVisible();
}

async function sit(phone: Page, label: string): Promise<void> {
  await seat(phone, label).tap();
  await button(phone, 'Take This Seat').tap();
  await expect(phone.getByText(`Your seat is ${label}.`)).toBeVisible();
}

test('a three-day LAN party goes from draft to export', { tag: '@slow' }, async ({
  club,
  page,
  signIn,
  newBrowser,
}) => {
  test.slow();
  const [first, second] = [
    await newBrowser(PHONE),
    await newBrowser({ ...PHONE, colorScheme: 'dark' }),
  ];
  await signIn('moderator');
  const early = await signIn('member', { page: first });
  const friend = await signIn('member', { page: second });
  const absent = await club.signIn('member');
  await early.post('/user/profile', { nickname: 'Early' });
  await friend.post('/user/profile', { nickname: 'Zoë' });
  const experience = await experienceOf(club, early);

  const path = await test.step('the organiser drafts it', async () => {
    await page.goto('/zephyr/events');
    await button(page, 'Create Event').click();
    const form = page.getByRole('dialog');
    await form.getByLabel('Title').fill('LAN Party');
    await form.getByLabel('Description').fill('## Bring\n\n- a **long** cable <b>x\n- snacks');
    await form.getByLabel('Format with Markdown').check();
    await expect(form.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText(
      'long',
    );
    await form.getByLabel('Date', { exact: true }).fill('2026-10-23');
    await form.getByLabel('Last day').fill('2026-10-25');
    await form.getByLabel('Start time').fill('18:00');
    await form.getByLabel('End time').fill('16:00');
    await form.getByLabel('Location').fill('Main hall');
    await form.getByLabel('Host').fill('The LAN committee');
    await form.getByLabel('Cover picture').setInputFiles(COVER);
    await button(form, 'Add Question').click();
    await form.getByRole('textbox', { name: 'Question 1' }).fill('Which pizza?');
    await form.getByLabel('Choices').fill('Vegan\n\nHam\n');
    await form.getByLabel('Needs an answer').check();
    await button(form, 'Add Question').click();
    await form.getByRole('textbox', { name: 'Question 2' }).fill('Notes');
    await form.getByLabel('Keep as a draft').check();
    await expectAccessible(page);
    await button(form, 'Save Draft').click();
    await expect(link(page, 'LAN Party')).toBeVisible();
    await link(page, 'LAN Party').click();
    await expect(page.getByText('This is a draft.')).toBeVisible();
    return new URL(page.url()).pathname;
  });
  const id = Number(path.split('/').at(-1));

  await test.step('draws the room, and publishes', async () => {
    await first.goto(path);
    await expect(first.getByRole('heading', { name: 'Event not found' })).toBeVisible();
    await page.goto(`${path}/seats/edit`);
    await button(page, 'Add Seats').click();
    await button(page, 'Add').click();
    await saveRoom(page);
    await page.goto(path);
    await button(page, 'Publish').click();
    await button(page, 'Publish Event').click();
    await expect(first.getByText('18:00 to Sunday 25 October 16:00')).toBeVisible();
    await expect(
      first.getByRole('listitem').filter({ hasText: 'a long cable <b>x' }),
    ).toBeVisible();
    const served = await club.visitor().fetch(path);
    expect(served.body).toContain(`content="${club.url}${(await eventOf(early, id)).cover}"`);
  });

  await test.step('members answer, join and sit together', async () => {
    await signUp(first, path, 'Ham', '=1+1');
    await button(first, 'Change Answers').tap();
    await first.getByRole('dialog').getByLabel('Which pizza?').selectOption('Vegan');
    await button(first, 'Save Answers').tap();
    await expect(first.getByRole('definition').first()).toHaveText('Vegan');
    await expectAccessible(first);
    await link(first, 'Pick a Seat').tap();
    await sit(first, 'A1');

    await signUp(second, path, 'Ham', 'Arrives late');
    await link(second, 'Pick a Seat').tap();
    await second.getByRole('searchbox').fill('early');
    await button(second, 'Early · A1').tap();
    await sit(second, 'A2');
    await expect(seat(first, 'A2')).toHaveAccessibleName('A2, Zoë');
  });

  await test.step('the organiser redraws the room around them, adds a guest and writes', async () => {
    await page.goto(`${path}/seats/edit`);
    await seat(page, 'B1').click();
    await button(page, 'Remove').click();
    await saveRoom(page);
    await expect(seat(first, 'B1')).toBeHidden();
    await expect(seat(first, 'A2')).toHaveAccessibleName('A2, Zoë');

    await page.goto(path);
    await link(page, 'Organise').click();
    await page.getByLabel('Add someone').fill(absent.user.username);
    await button(page, `Add ${absent.user.username}`).click();
    const guests = page.getByRole('list', { name: 'Attendees' }).getByRole('listitem');
    await expect(guests).toHaveText([/Early.*Seat A1.*Vegan/, /Zoë.*Arrives late/, /No answer/]);
    await expectAccessible(page);

    await link(page, 'Messages').click();
    await page.getByRole('textbox').fill('Use the back door.');
    await button(page, 'Send to 3 Attendees').click();
    await expect(page.getByRole('region', { name: 'Sent' })).toContainText('Use the back door.');
    expect(await inboxOf(friend)).toContain('About LAN Party: Use the back door.');
  });

  await test.step('two helpers check them in, by ticket and by name', async () => {
    const { ticket } = await eventOf(early, id);
    club.clock.set('2026-10-23T16:00:00Z');
    const helper = await newBrowser(PHONE);
    await signIn('board', { page: helper });
    await page.goto(`${path}/door`);
    await first.goto(path);
    await expect(first.getByText('Use the back door.')).toBeVisible();
    await button(first, 'Show Ticket').tap();
    await expect(first.getByRole('img', { name: "Your ticket's QR code" })).toBeVisible();

    await helper.goto(`${path}/door?ticket=${ticket}`);
    await button(helper.getByRole('region', { name: 'Scanned ticket' }), 'Check In Early').tap();
    await expect(first.getByRole('dialog')).toContainText("You're checked in.");
    await expect(button(page, 'Undo the check-in of Early')).toBeVisible();

    await page.getByLabel('Find a guest').fill('zoe');
    await button(page, 'Check In Zoë').click();
    await expect(helper.getByText('2 of 3')).toBeVisible();
    await expectAccessible(helper);
  });

  await test.step('confirms those who came, and exports', async () => {
    club.clock.set('2026-10-25T15:00:00Z');
    await page.goto(`${path}/guests`);
    await button(page, 'Confirm Event').click();
    await expect(page.getByRole('dialog')).toContainText('2 of 3');
    await button(page.getByRole('dialog'), 'Confirm Event').click();
    await expect(page.getByText('Did not come')).toBeVisible();
    expect(await experienceOf(club, early)).toBe(experience + 100);

    const download = page.waitForEvent('download');
    await button(page, 'Export CSV').click();
    const file = await readFile(await (await download).path(), 'utf8');
    expect(file.startsWith('\ufeff')).toBe(true);
    expect(parse(file, { bom: true, columns: true })).toMatchObject([
      { Name: 'Early', Seat: 'A1', 'Checked in': '2026-10-23 18:00', Notes: "'=1+1" },
      { Name: 'Zoë', Seat: 'A2', Status: 'Attending', 'Which pizza?': 'Ham' },
      { Username: absent.user.username, Seat: '', Status: 'Did not come' },
    ]);
  });

  await test.step('and copies it for next year', async () => {
    await page.goto(path);
    await button(page, 'Duplicate').click();
    await page.getByLabel('Date', { exact: true }).fill('2027-10-22');
    await expect(page.getByLabel('Last day')).toHaveValue('2027-10-24');
    await button(page, 'Save Draft').click();
    await expect(page).toHaveURL(`/zephyr/events/${id + 1}`);
    const organiser = await club.signIn('board');
    const [original, copy] = [await eventOf(organiser, id), await eventOf(organiser, id + 1)];
    expect(copy).toMatchObject({ draft: true, cover: original.cover, attendeesCount: 0 });
    expect(copy.questions).toMatchObject([{ choices: ['Vegan', 'Ham'] }, { label: 'Notes' }]);
    const room = await organiser.get(`/zephyr/events/${copy.id}/seats`);
    expect(Object(room.body).seats[0]).toMatchObject({ label: 'A1', holder: null });
  });
});

test('a series is edited from one date on', { tag: '@slow' }, async ({ page, signIn }) => {
  const moderator = await signIn('moderator');
  await addEvent(moderator, { repeatUntil: '2026-11-06' });
  await page.goto('/zephyr/events');
  const cards = page.getByRole('article');
  await button(cards.nth(1), 'Edit').click();
  await page.getByLabel('Location').fill('Attic');
  await page.getByLabel('Also change the following weeks').check();
  await button(page, 'Save Changes').click();
  await expect(cards).toHaveText([/Main hall/, /Attic/, /Attic/]);
});
