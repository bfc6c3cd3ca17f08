import { grantXp } from '../../server/src/features/pokebot/partner/grantXp';
import {
  givePartner,
  setBoss,
  setDailyAnswer,
  setRoundAnswer,
  wrongGuesses,
} from '../../server/src/features/pokebot/testing';
import {
  guess,
  guessDaily,
  signInPlayer,
  signInPlayers,
} from '../../server/src/features/pokebot/testPlayers';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

test.use(PHONE);

test('a member who finds the shared round closed plays their own, attacks the boss and evolves', async ({
  page,
  signIn,
  club,
}) => {
  const { context } = club;
  const member = await signIn('member');
  // An Eevee, one daily round short of level 16.
  await givePartner(context, member.user, { dex: 133 });
  await grantXp(context, [member.user.id], 4096 - 125 - 30);
  await member.post('/pokebot/level-up/seen', { level: 15 });
  await setRoundAnswer(context, 'wordle', 'zebra');
  await setDailyAnswer(context, 'wordle', 'apple');
  await setBoss(context, 'Mew', 320);
  const words = await wrongGuesses(context, 'wordle', 8);
  for (const other of await signInPlayers(club, 8)) await guess(other, 'wordle', words.pop());
  const rival = await signInPlayer(club);
  await guessDaily(rival, 'wordle', 'apple');

  const today = page.getByRole('region', { name: 'Today' });
  const raid = page.getByRole('region', { name: 'Weekly Raid' });
  const result = page.getByRole('region', { name: 'Result', exact: true });

  await test.step('the closed round', async () => {
    await page.goto('/pokebot');
    await expect(today.getByRole('link', { name: /Wordle/ })).toHaveText([/^Daily Wordle/]);
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Wordle.*Closed for today/ }).click();
    await expect(result).toContainText(/The club used every attempt.*Next: tonight at midnight/);
  });

  await test.step('the daily round', async () => {
    await page.getByRole('link', { name: 'Play Your Daily Round' }).click();
    await expect(page.getByRole('region', { name: 'Daily round' })).toBeFocused();
    await page.keyboard.type('panda\n');
    await expect(page.getByText('7 of 8 left')).toBeVisible();
    await expect(page.getByText(rival.user.username)).toBeHidden();
    await expect(page.getByRole('textbox')).toHaveValue('');
    await page.keyboard.type('apple\n');
    await expect(result).toContainText(/2 players have finished.*\+30 XP.*1-day streak/);
    await expect(result.getByRole('list', { name: 'Fewest guesses' })).toContainText(
      rival.user.username,
    );
    await expectAccessible(page);

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByRole('button', { name: 'Copy Result' }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`Wordle daily #1 2/8\n🟡🟡⬛⬛⬛\n🟩🟩🟩🟩🟩\n${club.url}/pokebot/wordle?view=daily`);
  });

  await test.step('evolving', async () => {
    await page.getByRole('link', { name: /^Level 16/ }).click();
    await page.getByRole('button', { name: 'Well done!' }).click();
    await expect(today.getByRole('link', { name: /Wordle/ })).toHaveCount(0);
    await page.getByRole('button', { name: 'Evolve' }).click();
    await expect(page.getByRole('radio')).toHaveCount(7);
    await page.getByRole('radio', { name: /^Umbreon/ }).check();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Evolve into Umbreon' }).click();
    await expect(page.getByRole('dialog')).toContainText('Eevee evolved into Umbreon!');
    await page.getByRole('button', { name: 'Wonderful!' }).click();
    await expect(page.getByRole('region', { name: 'Your partner' })).toContainText('Umbreon');
  });

  await test.step('the raid', async () => {
    await expect(raid).toContainText('doubled by a good type matchup');
    await raid.getByRole('button', { name: 'Attack' }).click();
    await expect(raid).toContainText(/You did \d+ damage, and earned 30 XP.*attack again tomorrow/);

    // Someone else's blow ends it, while this page only watches.
    await rival.post('/pokebot/raid/attack');
    await expect(raid.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
    await expect(raid).toContainText('The club won!');
    await expect(page.getByRole('progressbar', { name: 'Level 16' })).toContainText('330 / 817 XP');
  });
});

test('a dashboard that is left open over midnight shows the new day', { tag: '@slow' }, async ({
  page,
  signIn,
  club,
}) => {
  club.clock.set('2026-10-19T23:58:00+02:00');
  const member = await signIn('member');
  await setRoundAnswer(club.context, 'wordle', 'zebra');
  await guess(member, 'wordle', 'panda');
  await setBoss(club.context, 'Mew', 1000);
  await member.post('/pokebot/raid/attack');
  await page.clock.install();
  await page.goto('/pokebot');
  const tile = page.getByRole('link', { name: /^Wordle/ });
  await expect(tile).toContainText('Played today');
  await expect(page.getByRole('button', { name: 'Attack', exact: true })).toBeDisabled();

  club.clock.set('2026-10-20T00:01:00+02:00');
  await page.clock.fastForward('03:00');
  await expect(tile).not.toContainText('Played today');
  await expect(page.getByRole('link', { name: /^Club Wordle/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Attack', exact: true })).toBeEnabled();
});
