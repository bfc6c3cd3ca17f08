import type { Page } from '@playwright/test';
import {
  givePartner,
  practiceAnswer,
  roundAnswer,
  setRoundAnswer,
  wrongGuesses,
} from '../../server/src/features/pokebot/testing';
import type { TestClub } from '../../server/src/testing/launchClub';
import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

async function someoneElseGuesses(club: TestClub, guess: string): Promise<void> {
  const player = await club.signIn('member');
  await givePartner(club.context, player.user);
  expect((await player.post('/pokebot/wordle', { guess })).status).toBe(200);
}

/** Opens Wordle with the stream down, and with timers that the test can move. */
async function openWithoutStream(page: Page): Promise<void> {
  await page.route('**/v1/live*', (route) => route.fulfill({ status: 404 }));
  await page.clock.install();
  // The poll's timer starts together with the first try at the stream.
  const refused = page.waitForResponse('**/v1/live*');
  await page.goto('/pokebot/wordle');
  await expect(page.getByText('8 of 8 left')).toBeVisible();
  await refused;
}

test('without the stream, the poll brings a guess, and then a new round', async ({
  page,
  signIn,
  club,
}) => {
  await signIn('member');
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await openWithoutStream(page);
  await someoneElseGuesses(club, 'crane');
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('img', { name: /^crane\./ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^1 new/ })).toBeVisible();

  // A page that was opened on an ended round still makes news of the next one's end.
  await someoneElseGuesses(club, 'apple');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Result', exact: true })).toBeVisible();
  club.clock.set('2026-10-19T09:01:00Z');
  await setRoundAnswer(club.context, 'wordle', 'panda');
  await expect(async () => {
    await page.clock.fastForward(10_000);
    await expect(page.getByRole('textbox')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('panda\n');
  await expect(page.getByRole('heading', { name: 'You Found the Word!' })).toBeFocused();
});

test("a stale tab's guess is refused, and is not spent", async ({ page, signIn, club }) => {
  await signIn('member');
  await page.goto('/pokebot/wordle');
  await expect(page.getByText('8 of 8 left')).toBeVisible();

  // The tab hears nothing more until it has sent its guess.
  const guessSent = page.waitForResponse(
    (response) => response.request().method() === 'POST' && response.url().endsWith('/wordle'),
  );
  await page.route('**/v1/pokebot/wordle{,/guesses}', async (route) => {
    if (route.request().method() === 'GET') await guessSent;
    await route.continue();
  });
  await someoneElseGuesses(club, await roundAnswer(club.context, 'wordle'));
  club.clock.set('2026-10-19T09:01:00Z');
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await someoneElseGuesses(club, 'crane');

  await page.keyboard.type('panda\n');
  await expect(page.getByText(/round has ended/)).toBeVisible();
  await expect(page.getByRole('img', { name: /^crane\./ })).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('panda');

  await page.keyboard.press('Enter');
  await expect(page.getByText("You've made your guess for today!")).toBeVisible();
  await expect(page.getByText('6 of 8 left')).toBeVisible();
});

test('practice has all the attempts, and leaves the shared round and XP alone', async ({
  page,
  signIn,
  club,
}) => {
  const member = await signIn('member');
  await page.goto('/pokebot/wordle');
  await page.getByRole('button', { name: 'How to play' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Got It' }).click();

  await page.getByRole('tab', { name: 'Practice' }).click();
  await expect(page.getByText('Your attempts')).toBeVisible();
  const answer = await practiceAnswer(club.context, member.user, 'wordle');
  const misses = (await wrongGuesses(club.context, 'wordle', 9)).filter((word) => word !== answer);
  for (const word of misses.slice(0, 8)) {
    await expect(page.getByRole('textbox')).toHaveValue('');
    await page.keyboard.type(`${word}\n`);
  }
  const result = page.getByRole('region', { name: 'Result', exact: true });
  await expect(result).toContainText('Game Over');
  await expect(result.getByRole('img', { name: `${answer}.` })).toBeVisible();
  await page.getByRole('button', { name: 'Play Again' }).click();
  await expect(page.getByRole('region', { name: 'Practice round' })).toBeFocused();
  await expect(page.getByText('8 of 8 left')).toBeVisible();

  await page.getByRole('tab', { name: 'Current Game' }).click();
  await expect(page.getByText('No guesses yet today!')).toBeVisible();

  await page.goto('/pokebot/sentry-duty?view=practice');
  const field = page.getByPlaceholder('Type your guess here!');
  await expect(field).toBeVisible();
  await field.fill(await practiceAnswer(club.context, member.user, 'footprint'));
  await page.keyboard.press('Enter');
  await expect(result).toContainText('You Named the Visitor!');
  expect((await member.get('/pokebot/')).body).toMatchObject({ current_xp: 0 });
});

test('a visitor gets a login prompt and a way back', async ({ page }) => {
  await page.goto('/pokebot/rescue-call');
  await expect(page.getByRole('heading', { name: 'Login Required' })).toBeVisible();
  const main = page.getByRole('main');
  await expect(main.getByRole('link', { name: 'Back to Pokebot' })).toHaveAttribute(
    'href',
    '/pokebot',
  );
  await expect(main.getByRole('link', { name: 'Login' })).toHaveAttribute(
    'href',
    '/login?redirect=/pokebot/rescue-call',
  );
});
