import { setRoundAnswer } from '../../server/src/pokebot/testing';
import { test } from '../releases/support/staticTest';
import { expect } from '../support/test';

test('the partner, the games and the leaderboard work with only the core API', async ({
  page,
  signIn,
  club,
}) => {
  await signIn('member');
  await setRoundAnswer(club.context, 'wordle', 'apple');
  await setRoundAnswer(club.context, 'cries', 'Pikachu');
  const result = page.getByRole('region', { name: 'Result' });

  await page.goto('/pokebot');
  await expect(page.getByRole('img', { name: /^Stats chart/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Nickname' })).toBeHidden();

  await page.getByRole('link', { name: /^Wordle/ }).click();
  await page.getByRole('textbox').fill('apple');
  await page.keyboard.press('Enter');
  await expect(result.getByRole('img', { name: /^apple\./ })).toBeVisible();
  await expect(result).toContainText('Next: today at 11:00');
  await expect(page.getByRole('tab')).toHaveText(['Current Game', 'History']);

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

  await page.goBack();
  await page.getByRole('link', { name: 'View Leaderboard' }).click();
  await page.getByRole('button', { name: 'Find Me' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Wins2' })).toBeFocused();
});
