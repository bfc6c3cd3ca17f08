import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { addEvent, joinEvent } from './support/arrange';
import { button } from './support/controls';

const MARKUP = '</script><b>x';

function readOpenGraph(html: string): Record<string, string | null> {
  const { head } = new DOMParser().parseFromString(html, 'text/html');
  const tags = [...head.querySelectorAll('meta[property^="og:"]')];
  return Object.fromEntries(
    tags.map((tag) => [tag.getAttribute('property'), tag.getAttribute('content')]),
  );
}

test.describe('on a phone in Los Angeles', () => {
  test.use({
    ...PHONE,
    timezoneId: 'America/Los_Angeles',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('a visitor follows a shared link, and sees dates and titles as they were typed', async ({
    club,
    page,
  }) => {
    const moderator = await club.signIn('moderator');
    const formLink = `${club.url}/healthz`;
    const id = await addEvent(moderator, {
      title: MARKUP,
      date: '2027-03-01',
      startTime: '19:00',
      formLink,
    });
    await addEvent(moderator, { title: 'Members Night', isOpen: false });
    await joinEvent(moderator, id);

    const served = await page.goto(`/zephyr/events/${id}`);
    // Discord runs no script, so its preview has only the HTML as it was served.
    const preview = await page.evaluate(readOpenGraph, (await served?.text()) ?? '');
    expect(preview).toMatchObject({
      'og:title': MARKUP,
      'og:description': expect.stringMatching(/^Monday 1 March.*Main hall.*Four cups/),
      'og:url': page.url(),
    });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await expect(page.getByText('19:00 Amsterdam time')).toBeVisible();
    await expect(page.getByText('1 attendee')).toBeVisible();
    await expect(page.getByText(moderator.user.username)).toHaveCount(0);
    await expectAccessible(page);

    await button(page, 'Share').click();
    await expect(page.getByText('Event link copied to clipboard!')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Check out this event: "${MARKUP}" happening on Monday, 1 March 2027 at Main hall! ${page.url()}`,
    );

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Add to calendar' }).click();
    expect((await download).suggestedFilename()).toMatch(/\.ics$/);

    await page.getByRole('link', { name: 'All Events' }).click();
    const card = page
      .getByRole('region', { name: 'March 2027' })
      .getByRole('article', { name: MARKUP });
    await expect(card).toContainText('Monday 1 March');
    await expect(page.getByRole('article', { name: 'Members Night' })).toContainText(
      'This event is closed. Only members can join.',
    );
    await expect(button(page, 'Create Event')).toHaveCount(0);

    await button(card, 'Join').click();
    const choice = page.getByRole('dialog');
    await expect(choice.getByRole('link', { name: 'Join Anonymously' })).toHaveAttribute(
      'href',
      formLink,
    );
    await choice.getByRole('link', { name: 'Login to Join' }).click();
    await expect(page).toHaveURL('/login?redirect=/zephyr/events');
  });
});

test('a member joins from the dashboard, moves up a waitlist live, and revokes their feed', async ({
  club,
  page,
  signIn,
}) => {
  const moderator = await club.signIn('moderator');
  await moderator.post('/user/profile', { bio: MARKUP });
  const formLink = `${club.url}/healthz`;
  await addEvent(moderator, { formLink });
  await addEvent(moderator, { title: 'Quiz', date: '2026-10-24' });
  const duel = await addEvent(moderator, { title: 'Duel', date: '2026-10-25', capacity: 1 });
  await addEvent(moderator, { title: 'Fourth', date: '2026-10-26' });
  await joinEvent(moderator, duel);
  await signIn('member');

  await page.goto('/zephyr');
  const upcoming = page
    .getByRole('region', { name: 'Upcoming Events' })
    .getByRole('heading', { level: 3 });
  await expect(upcoming).toHaveText(['Kart Cup', 'Quiz', 'Duel']);
  await expectAccessible(page);
  await upcoming.last().click();
  await expect(page).toHaveURL(`/zephyr/events#${duel}`);
  const card = page.getByRole('article', { name: 'Duel' });
  await expect(card).toHaveAttribute('data-highlighted');
  await expect(card).toBeInViewport({ ratio: 0.9 });

  await button(card, moderator.user.username).click();
  await expect(page.getByRole('dialog')).toContainText(MARKUP);
  await expect(page.getByRole('link', { name: 'View Complete Profile' })).toBeVisible();
  await button(page, 'Close').click();

  await button(card, 'Join Waitlist').click();
  await expect(card).toContainText('No. 1 on the waitlist');
  await moderator.delete('/zephyr/events/leave', { eventId: duel });
  await expect(card.getByText('Joined')).toBeVisible();
  await joinEvent(moderator, duel);
  await expect(card).toContainText('1 waiting');
  await button(card, 'Leave').click();
  await button(page, 'Give Up My Place').click();
  await expect(button(card, 'Join Waitlist')).toBeFocused();
  await expect(button(card, moderator.user.username)).toBeVisible();

  const form = page.context().waitForEvent('page');
  await button(page.getByRole('article', { name: 'Kart Cup' }), 'Join').click();
  await expect(await form).toHaveURL(formLink);

  await button(page, 'Subscribe').click();
  await button(page, 'Create My Private Address').click();
  const feed = await page.getByLabel('Private feed address').inputValue();
  expect((await club.visitor().fetch(feed)).body).toContain('SUMMARY:Kart Cup');
  await button(page, 'Revoke').click();
  await button(page, 'Revoke Address').click();
  await expect(button(page, 'Create My Private Address')).toBeVisible();
  expect((await club.visitor().fetch(feed)).status).toBe(404);
});

test('a moderator plans a weekly event, edits it, confirms it and deletes the rest', async ({
  club,
  page,
  signIn,
}) => {
  const absentee = await club.signIn('member');
  const walkIn = await club.signIn('captain');
  await signIn('moderator');
  await page.goto('/zephyr');
  await page
    .getByRole('navigation', { name: 'More of Zephyr' })
    .getByRole('link', { name: 'Events' })
    .click();
  await expect(page.getByText('No Events Available')).toBeVisible();

  await button(page, 'Create Event').click();
  const form = page.getByRole('dialog', { name: 'Create Event' });
  await form.getByLabel('Title').fill('Ladder');
  await form.getByLabel('Form link').fill('ftp://forms');
  await button(form, 'Create Event').click();
  await expect(form.getByLabel('Description')).toBeFocused();
  await expect(form).toContainText('The form link must be a web address');
  await expectAccessible(page);

  await test.step('the half-filled form survives Escape and Back', async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Keep Editing').click();
    await page.evaluate(() => history.back());
    await page.getByRole('button', { name: /^Stay/ }).click();
    await expect(form.getByLabel('Title')).toHaveValue('Ladder');
  });

  await form.getByLabel('Form link').clear();
  await form.getByLabel('Description').fill('Climb it.');
  await form.getByLabel('Date', { exact: true }).fill('2026-10-19');
  await form.getByLabel('Location').fill('Room 2');
  await form.getByLabel('Start time').fill('19:00');
  await form.getByLabel('End time').fill('22:00');
  await form.getByLabel('Repeat weekly').check();
  await form.getByLabel('Repeat until').fill('2026-11-02');
  await expect(form).toContainText('This creates 3 events');
  await button(form, 'Create Event').click();
  const cards = page.getByRole('article');
  await expect(cards).toContainText(['Monday 19 October 19:00–22:00', '26 October', '2 November']);

  await button(cards.first(), 'Edit').click();
  await page.getByLabel('Title').fill('Opening Ladder');
  await button(page, 'Save Changes').click();
  const opening = page.getByRole('article', { name: 'Opening Ladder' });
  await expect(opening).toContainText('Members only');
  await joinEvent(absentee, Number(await opening.getAttribute('id')));
  await expect(opening).toContainText('1 attendee');

  club.clock.set('2026-10-20T08:00:00Z');
  await page.reload();
  await expect(opening).toContainText(
    'This event has passed. A moderator needs to confirm the event.',
  );
  await expectAccessible(page);
  await button(opening, 'Confirm Event').click();
  const rollCall = page.getByRole('dialog', { name: 'Who came to Opening Ladder?' });
  await button(rollCall, `Remove ${absentee.user.username}`).click();
  await button(page, 'Remove').click();
  await expect(rollCall).toContainText('No attendees...');
  await rollCall.getByLabel('Add a walk-in').fill('capt');
  await button(rollCall, `Add ${walkIn.user.username}`).click();
  await expect(button(rollCall, `Remove ${walkIn.user.username}`)).toBeVisible();
  await button(rollCall, 'Confirm Event').click();
  await expect(cards).toHaveCount(2);

  await button(cards.first(), 'Delete').click();
  await page.getByLabel('Also delete the following weeks').check();
  await button(page, 'Delete Event').click();
  await expect(page.getByText('No Events Available')).toBeVisible();
});
