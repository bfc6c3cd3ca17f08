import type { Page } from '@playwright/test';
import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

const SLOW = { tag: '@slow' };

/** Holds back every remote's files until the result is called. */
async function holdRemotes(page: Page): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/remotes/**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

/** Starts adding up layout shifts, and returns a function that reads the sum. */
async function watchShifts(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(() => document.fonts.ready);
  const shifts = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((list) => {
      seen.push(...list.getEntries().map((entry) => entry.toJSON().value));
    }).observe({ type: 'layout-shift' });
    return seen;
  });
  return () => shifts.evaluate((seen) => seen.reduce((sum, value) => sum + value, 0));
}

test.describe('in the demo', () => {
  test.use({ clubOptions: { demo: true } });

  for (const width of [390, 1280]) {
    test(
      `at ${width} px the home page paints before any remote, and stays put`,
      SLOW,
      async ({ page, signIn }) => {
        await page.setViewportSize({ width, height: 900 });
        await signIn(SAMPLE_ACCOUNTS.board);
        const release = await holdRemotes(page);
        await page.goto('/', { waitUntil: 'domcontentloaded' });
        const cards = page.getByRole('heading', { name: 'Explore Apps' });
        await expect(cards).toBeVisible();
        const shifted = await watchShifts(page);
        const before = await cards.boundingBox();

        release();
        await expect(page.getByRole('link', { name: /to confirm/ })).toBeVisible();
        await expect(page.getByRole('link', { name: /Raid: / })).toBeVisible();
        expect(await cards.boundingBox()).toEqual(before);
        expect(await shifted()).toBe(0);
        await expectAccessible(page);
      },
    );
  }
});

test(
  'what one signs up for shows on the home page and the dashboard',
  SLOW,
  async ({ page, club, signIn }) => {
    const moderator = await club.signIn('moderator');
    const member = await signIn('member');
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'Nothing planned yet' })).toBeVisible();

    const event = {
      description: 'Fun',
      date: '2026-10-23',
      location: 'The Hall',
      startTime: '19:00',
    };
    const { body } = await moderator.post('/zephyr/events', { ...event, title: 'Quiz night' });
    await moderator.post('/zephyr/events', { ...event, title: 'Not joined' });
    await member.post('/zephyr/events/join', { eventId: Object(body).id });
    const week = page.getByRole('region', { name: 'Coming up' });
    await expect(week.getByRole('link').first()).toHaveText('Quiz night Friday · 19:00 · The Hall');
    await expect(week).not.toContainText('Not joined');

    await page.goto('/zephyr');
    const own = page.getByRole('region', { name: 'Your Events' });
    await expect(own.getByRole('heading', { level: 3 })).toHaveText(['Quiz night']);
  },
);

test(
  'a fill that cannot load keeps its place, and harms nothing',
  SLOW,
  async ({ page, signIn, expectedErrors }) => {
    expectedErrors.push(/zephyr/i);
    await signIn('member');
    await page.route('**/remotes/zephyr/**/*.js', (route) => route.abort());
    await page.goto('/');
    await expect(page.getByText('Zephyr could not be loaded just now.')).toBeVisible();
    await page.getByRole('region', { name: "Today's games" }).getByRole('link').first().click();
    await expect(page).toHaveURL('/pokebot/wordle');
  },
);
