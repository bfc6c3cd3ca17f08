import { expect, test } from '../support/test';
import { addEvent } from '../zephyr/support/arrange';

/** Does what a browser's translator does, now and to all that appears later. The words stay. */
function translateForever(): void {
  function translate(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent?.translate || parent.closest('font, textarea, option')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.textContent;
      parent.replaceChild(font, text);
    }
  }
  setInterval(translate, 20);
}

test('a translated page works in the shell and every remote', { tag: '@slow' }, async ({
  page,
  club,
  signIn,
}) => {
  const reports: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/releases/failures')) reports.push(request.postData() ?? '');
  });
  async function open(path: string): Promise<void> {
    await page.goto(path);
    await page.evaluate(translateForever);
    await page.locator('main button font, main a font').first().waitFor({ state: 'attached' });
  }
  async function press(name: string | RegExp): Promise<void> {
    const button = page.getByRole('button', { name }).last();
    await button.locator('font').first().waitFor({ state: 'attached' });
    await button.click();
  }
  await addEvent(await club.signIn('board'));
  await signIn('admin', { partner: false });

  await open('/zephyr/events');
  await press(/^New Options/);
  await press('Reroll');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press('Confirm Partner');
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(page).toHaveURL('/zephyr/events');

  await press(/^Join/);
  await expect(page.getByRole('button', { name: /^Leave/ })).toBeVisible();

  await open('/user/settings/profile');
  await page.getByRole('textbox', { name: /^Bio/ }).fill('Seven!!');
  await expect(page.getByText(/\b7 ?\/ ?150/)).toBeVisible();
  await press('Save Changes');
  await expect(page.getByText(/updated successfully/)).toBeVisible();

  await open('/admin');
  await page.getByRole('link', { name: 'Audit Log' }).click();
  await expect(page.getByText(/Kart Cup/)).toBeVisible();
  expect(reports).toEqual([]);
});
