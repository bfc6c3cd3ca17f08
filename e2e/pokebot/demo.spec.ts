import { SAMPLE_ACCOUNTS } from '../../server/src/app/demo/standIn/accounts';
import { expectAccessible } from '../support/expectAccessible';
import { expect, test } from '../support/test';

test.use({ clubOptions: { demo: true }, viewport: { width: 320, height: 640 } });

test("the demo's leaderboard and history work on the smallest phone", { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  await signIn(SAMPLE_ACCOUNTS.member);
  await page.goto('/pokebot');
  await expect(page.getByRole('link', { name: /^Wordle/ })).toContainText('10-day streak');
  await page.getByRole('link', { name: 'View Leaderboard' }).click();

  await expect(page.getByRole('region', { name: 'Season' })).toContainText(
    /Guild Cup.*45 days left/,
  );
  await expect(page.getByRole('list', { name: 'Top three' }).getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'Past Winners' })).toContainText('Pre-Season');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Find Me' }).click();
  const myRow = page.getByRole('listitem').filter({ hasText: 'Paddles the Buizel' });
  await expect(myRow).toBeFocused();
  await expect(myRow).toBeInViewport();
  await page.getByRole('button', { name: 'Scroll to top' }).click();
  await expect(page.getByRole('heading', { name: 'Leaderboard' })).toBeInViewport();

  await page.goto('/pokebot/wordle?view=history');
  const rounds = page
    .getByRole('region', { name: 'Wordle History' })
    .getByRole('heading', { level: 3 });
  await expect(rounds).toHaveCount(10);
  await expect(rounds.first()).toHaveText('Still a mystery');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rounds).toHaveCount(1);
  await expectAccessible(page);
});
