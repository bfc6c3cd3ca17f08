import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { setRoundAnswer } from '../../server/src/features/pokebot/testing';
import { test } from '../releases/support/staticTest';
import { expect } from '../support/test';
import { confirm } from './confirm';
import { expectGlimpse } from './expectGlimpse';

test('a whole season, from choosing a partner to the next update, needs only the core API', {
  tag: '@slow',
}, async ({ page, signIn, club }) => {
  await signIn(SAMPLE_ACCOUNTS.admin, { partner: false });
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await setRoundAnswer(club.context, 'footprint', 'Buizel');
  await setRoundAnswer(club.context, 'cries', 'Pikachu');
  const result = page.getByRole('region', { name: 'Result', exact: true });

  async function openHistory(title: string, answer: string): Promise<void> {
    await page.getByRole('tab', { name: 'History' }).click();
    await expect(page.getByRole('region', { name: title })).toContainText(
      RegExp(`${answer}.*Success.*1 player`),
    );
  }

  await page.goto('/pokebot');
  await confirm(page, /New Options/, 'Reroll');
  await confirm(page, 'Confirm Partner', /^Choose/);
  await expect(page.getByRole('img', { name: /^Stats chart/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Nickname' })).toBeHidden();
  await expect(page.getByRole('region', { name: /^(Today|Weekly Raid)$/ })).toHaveCount(0);

  await page.getByRole('link', { name: /^Wordle/ }).click();
  await page.getByRole('textbox').fill('apple');
  await page.keyboard.press('Enter');
  await expect(result.getByRole('img', { name: /^apple\./ })).toBeVisible();
  await expect(result).toContainText('Next: today at 11:00');
  await expect(page.getByRole('tab')).toHaveText(['Current Game', 'History']);
  await openHistory('Wordle History', 'APPLE');

  await page.goBack();
  await page.getByRole('link', { name: /^Sentry Duty/ }).click();
  await page.getByRole('combobox').fill('buizel');
  await page.keyboard.press('Enter');
  await expect(result).toContainText('Buizel #418');
  await openHistory('Sentry Duty History', 'Buizel');

  await page.goBack();
  await page.getByRole('link', { name: /^Rescue Call/ }).click();
  await expect(page.getByText('Who is calling for help?')).toBeVisible();
  await page.getByRole('combobox').pressSequentially('pika');
  await expect(page.getByRole('option')).toHaveText(['Pikachu #25']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox')).toHaveValue('Pikachu');
  await page.getByRole('button', { name: 'GUESS!' }).click();
  await expect(result).toContainText(/Pikachu #25.*Guessed correctly!/);
  await openHistory('Rescue Call History', 'Pikachu');
  const play = page.getByRole('button', { name: 'Play Pokémon cry' });
  await expectGlimpse(page, '[aria-label="Stop cry"]', () => play.click());

  await page.goBack();
  await page.getByRole('link', { name: 'View Leaderboard' }).click();
  await page.getByRole('button', { name: 'Find Me' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Wins3' })).toBeFocused();

  await page.goto('/admin');
  await expect(page.getByText('Showing 1 of 1 users')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Admin pages' })).toBeHidden();
  await page.getByRole('button', { name: 'Add XP' }).click();
  await page.getByLabel('XP amount').press('Enter');
  await expect(page.getByRole('article')).toContainText('555 XP');
  await page.getByRole('button', { name: 'Finish Season' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish Season' }).click();
  await expect(page.getByRole('region', { name: 'Season Management' })).toContainText('Season 2');

  await page.goBack();
  await confirm(page, 'Get New Options', 'Show New Options');
  await confirm(page, /^Choose/, 'Start the Season');
  await expect(page.getByRole('region', { name: 'Rankings' })).toContainText('Wins0');
});
