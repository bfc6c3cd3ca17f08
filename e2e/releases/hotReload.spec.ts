import { expect } from '../support/test';
import { test } from './support/test';

test('an edit to a new remote shows in the open page, which keeps its state', {
  tag: '@slow',
}, async ({
  // First, so that its server outlasts the page.
  checkout,
  club,
  page,
  remote,
}) => {
  await remote(['new', 'polls'], { cwd: checkout.folder });
  const url = await checkout.serveSource('polls', club.url);
  const listening = page.waitForEvent('websocket').then((it) => it.waitForEvent('framereceived'));
  await page.goto(`${url}/polls`);
  await page.getByRole('button', { name: 'Cheer' }).click();
  await listening;

  await checkout.edit('remotes/polls/src/welcome/WelcomePage.tsx', 'Cheers so far', 'Hoorays');
  await expect(page.getByText('Hoorays: 1')).toBeVisible();
});
