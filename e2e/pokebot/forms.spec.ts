import type { Page } from '@playwright/test';
import { grantXp } from '../../server/src/features/pokebot/partner/grantXp';
import {
  givePartner,
  setBoss,
  setDailyAnswer,
  setRoundAnswer,
} from '../../server/src/features/pokebot/testing';
import { expect, test } from '../support/test';
import { tryForm } from '../support/tryForm';

tryForm({
  name: "A partner's nickname",
  who: 'member',
  page: '/pokebot',
  opener: 'Nickname',
  field: 'Nickname',
  submit: 'Save',
  call: /PUT .*\/pokebot\/nickname/,
  savedAt: '/pokebot/leaderboard',
  async rival(me, nickname) {
    await me.put('/pokebot/nickname', { nick_name: nickname });
    await me.post('/user/profile', { nickname: 'Elsewhere' });
  },
});

/** The server gets every write, but the first answer to each is lost on its way back. */
async function loseFirstAnswers(page: Page): Promise<void> {
  const seen = new Set<string | undefined>();
  await page.route('**/v1/pokebot/**', async (route, request) => {
    const key = request.headers()['idempotency-key'];
    if (request.method() === 'GET' || seen.has(key)) return route.fallback();
    seen.add(key);
    await route.fetch();
    return route.abort();
  });
}

test('each button counts once, through a double tap and a lost answer', { tag: '@slow' }, async ({
  page,
  signIn,
  club,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const member = await signIn('member');
  await givePartner(club.context, member.user, { dex: 4 });
  await grantXp(club.context, [member.user.id], 47_000);
  await member.post('/pokebot/level-up/seen', { level: 36 });
  await setBoss(club.context, 'Mew', 5000);
  await setRoundAnswer(club.context, 'footprint', 'Lucario');
  await setDailyAnswer(club.context, 'wordle', 'zebra');
  await loseFirstAnswers(page);
  const press = (name: string | RegExp) =>
    page.getByRole('button', { name, exact: true }).dblclick();

  await page.goto('/pokebot');
  await press(/^Train Speed/);
  await expect(page.getByRole('region', { name: 'Training' })).toContainText('33 training points');
  await press('Attack');
  await expect(page.getByText(/You did \d+ damage, and earned 30 XP/)).toBeVisible();
  await page.getByRole('button', { name: 'Evolve' }).click();
  await press('Evolve into Charmeleon');
  await expect(page.getByText('evolved into Charmeleon!')).toBeVisible();
  await expect(page.getByText(/Failed/)).toBeHidden();

  await page.goto('/pokebot/sentry-duty');
  await page.getByRole('combobox').fill('Mewtwo');
  await press('GUESS!');
  await expect(page.getByText('+10 XP')).toBeVisible();

  await page.goto('/pokebot/wordle?view=daily');
  await page.getByRole('textbox').fill('panda');
  await press('Guess');
  await expect(page.getByText('7 of 8 left')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('');

  expect((await member.get('/pokebot/')).body).toMatchObject({
    pokemon: { pokemon_name: 'Charmeleon', training_points: 33, guesses: 1 },
  });
});

test('a guess that met an ended session is back after signing in', { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  const member = await signIn('member');
  await page.goto('/pokebot/sentry-duty?view=daily');
  await page.getByRole('combobox').fill('Mewtwo');
  await member.post('/auth/logout');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox')).toBeHidden();

  await signIn(member.account);
  await page.goto('/pokebot/sentry-duty?view=daily');
  await expect(page.getByRole('combobox')).toHaveValue('Mewtwo');
});

test('an offer that was rerolled elsewhere is said to have gone', { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  const newcomer = await signIn('newcomer', { partner: false });
  await page.goto('/pokebot/choose');
  const shown = await page.locator('[aria-pressed="true"]').textContent();
  await page.getByRole('button', { name: 'Confirm Partner' }).click();
  await newcomer.post('/pokebot/reroll');
  await page.getByRole('button', { name: `Choose ${shown}` }).click();

  await expect(page.getByRole('dialog', { name: `${shown} is no longer on offer` })).toBeVisible();
  await page.getByRole('button', { name: 'See the New Options' }).click();
  await expect(page.getByRole('button', { name: 'New Options Used' })).toBeVisible();
  expect((await newcomer.get('/pokebot/')).body).toBeNull();
});
