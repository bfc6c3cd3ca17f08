import type { Locator, Page } from '@playwright/test';
import { setDailyAnswer, setRoundAnswer } from '../../server/src/features/pokebot/testing';
import { guess, guessDaily } from '../../server/src/features/pokebot/testPlayers';
import { expect, PHONE, test } from '../support/test';

test.use(PHONE);

/** In the window from top to bottom, and under nothing, such as the header or the keys. */
async function expectUncovered(element: Locator): Promise<void> {
  const isUncovered = (target: Element): boolean => {
    const { left, top, bottom, width } = target.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      target.contains(document.elementFromPoint(left + width / 2, y)),
    );
  };
  await expect.poll(() => element.evaluate(isUncovered)).toBe(true);
}

/** The texts of the tiles, keys, tabs and links that spill out of their own box or the window. */
function spills(page: Page): Promise<string[]> {
  return page.locator('main :is([data-feedback], button, a, h1, h2, img)').evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility() && !one.closest('[role="tablist"]'))
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        return (
          left < 0 ||
          right > document.documentElement.clientWidth ||
          one.scrollWidth > one.clientWidth + 2
        );
      })
      .map((one) => one.textContent || one.outerHTML),
  );
}

test.describe('in a browser with settings of its own', { tag: '@slow' }, () => {
  test.beforeEach(async ({ signIn, club }) => {
    const member = await signIn('member');
    for (const game of ['footprint', 'cries'] as const) {
      await setDailyAnswer(club.context, game, 'Lucario');
      await guessDaily(member, game, 'Charizard');
    }
    await setRoundAnswer(club.context, 'wordle', 'zebra');
    await guess(member, 'wordle', 'panda');
    await setDailyAnswer(club.context, 'wordle', 'apple');
    await guessDaily(member, 'wordle', 'crane');
  });

  test('forced colours keep the three verdicts apart', async ({ page }) => {
    await page.emulateMedia({ forcedColors: 'active' });
    await page.goto('/pokebot/wordle?view=daily');
    for (const place of [
      page.getByRole('list', { name: 'Guesses' }),
      page.getByRole('group', { name: 'Keyboard' }),
    ]) {
      await expect(place).toBeVisible();
      const looks = await place.locator('[data-feedback]').evaluateAll((tiles) =>
        tiles.map((tile) => {
          const { backgroundColor, borderStyle } = getComputedStyle(tile);
          return `${backgroundColor} ${borderStyle}`;
        }),
      );
      expect(new Set(looks).size).toBe(3);
    }
  });

  test('nothing spills at 200% text size', async ({ page }) => {
    for (const path of [
      '',
      '/wordle',
      '/wordle?view=daily',
      '/sentry-duty?view=daily',
      '/rescue-call?view=daily',
    ]) {
      await page.goto(`/pokebot${path}`);
      await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
      await expect(page.getByRole('progressbar').first()).toBeVisible();
      await expect.poll(() => spills(page), path).toEqual([]);
    }
  });

  test('suggestions and hints stay in view above the keyboard', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 400 });
    await page.goto('/pokebot/sentry-duty?view=daily');
    const field = page.getByRole('combobox');
    await field.tap();
    await field.evaluate((input) => input.scrollIntoView({ block: 'start' }));
    await page.keyboard.type('p');
    await expectUncovered(page.getByRole('listbox'));
    await expectUncovered(field);
    await page.keyboard.type('ikachu\n');
    await expectUncovered(page.locator('[data-latest-hints]').filter({ hasText: '#25' }));
    await expectUncovered(field);

    await page.goto('/pokebot/wordle?view=daily');
    await page.getByRole('button', { name: 'p', exact: true }).tap();
    await expectUncovered(page.getByRole('textbox'));
    await expectUncovered(page.getByRole('img', { name: /^crane/ }));
  });

  test("a cry plays through an iPhone's silent switch", async ({ page }) => {
    await page.addInitScript("navigator.audioSession = { type: 'auto' }");
    await page.goto('/pokebot/rescue-call');
    await page.getByRole('button', { name: 'Play Pokémon cry' }).tap();
    expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
  });
});

test.describe('on a device in another zone', { tag: '@slow' }, () => {
  for (const [timezoneId, next] of [
    ['Europe/Paris', 'Next: today at 11:00, in'],
    ['America/New_York', 'Next: today at 11:00 Amsterdam time, in'],
  ]) {
    test(`a time says whose clock it is on only if that matters in ${timezoneId}`, async ({
      newBrowser,
      signIn,
      club,
    }) => {
      const page = await newBrowser({ timezoneId });
      await setRoundAnswer(club.context, 'wordle', 'zebra');
      await guess(await signIn('member', { page }), 'wordle', 'zebra');
      await page.goto('/pokebot/wordle');
      await expect(page.getByText(/^Next:/)).toContainText(next ?? '');
    });
  }
});
