import type { Locator, Page } from '@playwright/test';
import { setRoundAnswer } from '../../server/src/features/pokebot/testing';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';
import { expectGlimpse } from './expectGlimpse';

function guesses(page: Page): Locator {
  return page.getByRole('list', { name: 'Guesses' });
}

function result(page: Page): Locator {
  return page.getByRole('region', { name: 'Result', exact: true });
}

async function guessPokemon(page: Page, name: string): Promise<void> {
  await page.getByPlaceholder('Type your guess here!').fill(name);
  await page.keyboard.press('Enter');
}

test('two browsers play each game to a solve, and see each other guess', async ({
  page,
  signIn,
  newBrowser,
  club,
}) => {
  const phone = await newBrowser(PHONE);
  await signIn('member', { page: phone });
  const solver = await signIn('captain');
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await setRoundAnswer(club.context, 'footprint', 'Pikachu');
  await setRoundAnswer(club.context, 'cries', 'Farfetch’d');

  // Without intervals nothing polls, so what one browser sees of the other came by the stream.
  for (const browser of [page, phone]) await browser.addInitScript('window.setInterval = () => 0');

  async function open(browser: Page, path: string): Promise<void> {
    const stream = browser.waitForResponse('**/v1/live*');
    await browser.goto(path);
    await expect(browser.getByText('No guesses yet today!')).toBeVisible();
    await stream;
  }

  async function bothOpen(path: string): Promise<void> {
    await Promise.all([open(page, path), open(phone, path)]);
  }

  await test.step('Wordle', async () => {
    await bothOpen('/pokebot/wordle');
    for (const key of [...'pandx', 'Backspace', 'a', 'Guess']) {
      await phone.getByRole('button', { name: key, exact: true }).tap();
    }
    await expect(phone.getByText("You've made your guess for today!")).toBeVisible();
    await expect(phone.getByText('+10 XP')).toBeVisible();

    await expect(
      guesses(page).getByRole('img', { name: /^panda\. P in another place/ }),
    ).toBeVisible();
    await expect(page.getByRole('button', { name: 'n, not in the word' })).toBeVisible();
    await expect(page.getByText('7 of 8 left')).toBeVisible();
    // The board's stylesheet sets this size and the tiles' reads it. The build must keep them in touch.
    await expect(guesses(page).getByRole('img', { name: /^panda/ })).toHaveCSS('height', '54px');
    await expectAccessible(page);
    await page.getByRole('button', { name: /^1 new/ }).click();
    await expect(page.getByRole('button', { name: /^1 new/ })).toBeHidden();

    await page.keyboard.type('PANDA\n');
    await expect(page.getByRole('alert').filter({ hasText: /already/ })).toBeVisible();
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(() => navigator.clipboard.writeText(' Apple '));
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.press('Enter');
    await expect(result(page)).toContainText('+110 XP');
    await expect(result(phone)).toContainText(`${solver.user.username} Guessed correctly!`);
    await expect(result(phone)).toContainText('Next: today at 11:00');

    await page.getByRole('button', { name: 'Copy Result' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`Wordle #1 2/8\n🟡🟡⬛⬛⬛\n🟩🟩🟩🟩🟩 👈 me\n${club.url}/pokebot/wordle`);
  });

  await test.step('Sentry Duty', async () => {
    await bothOpen('/pokebot/sentry-duty');
    await phone.getByPlaceholder('Type your guess here!').fill('pichx');
    await expect(phone.getByText('No match')).toBeVisible();
    await phone.keyboard.press('Backspace');
    await phone.getByRole('option', { name: 'Pichu #172' }).tap();
    await expect(phone.getByRole('img', { name: 'Preview of Pichu' })).toBeVisible();
    await phone.getByRole('button', { name: 'GUESS!' }).tap();

    const hints = guesses(page);
    await expect(hints.getByRole('img', { name: 'Type 1 electric: correct' })).toBeVisible();
    await expect(hints.getByRole('img', { name: 'Dex #172: the answer is smaller' })).toBeVisible();
    await expect(phone.getByText(/^Guess again tomorrow/)).toBeVisible();
    await expectAccessible(phone);
    await guessPokemon(page, 'pikachu');
    await expect(result(phone)).toContainText('Pikachu #25');
  });

  await test.step('Rescue Call', async () => {
    await bothOpen('/pokebot/rescue-call');
    await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('0.5');
    const play = page.getByRole('button', { name: 'Play Pokémon cry' });
    await expectGlimpse(page, '[aria-label="Stop cry"]', () => play.click());
    await expect(play).toBeVisible();

    await guessPokemon(phone, 'flabebe');
    await expect(phone.getByRole('alert').filter({ hasText: /dex/i })).toBeVisible();
    await guessPokemon(phone, 'pidgey');
    await expect(guesses(page)).toContainText('Pidgey');
    await expectAccessible(page);
    await guessPokemon(page, 'farfetchd');
    await expect(result(phone)).toContainText('You Guessed the Sound!');
    await expect(result(phone)).toContainText('2 of 10');
    await expectAccessible(phone);

    await phone.getByRole('tab', { name: 'History' }).tap();
    const history = phone.getByRole('region', { name: 'Rescue Call History' });
    await expect(history).toContainText(
      /Farfetch’d #83.*Success.*2 players.*Pidgey.*Type ✓.*Gen ✓/,
    );
    await expectAccessible(phone);
  });
});
