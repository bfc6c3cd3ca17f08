import { expect, test } from '../support/test';
import { tryForm } from '../support/tryForm';

tryForm({
  name: 'The club settings',
  who: 'admin',
  page: '/admin/settings',
  field: 'Made by',
  submit: 'Save Changes',
  call: /PATCH .*\/admin\/settings/,
  savedAt: '/club',
  rival: (me, text) => me.patch('/admin/settings', { made_by: text, season_name: 'Elsewhere' }),
});

for (const opener of ['Notify All Users', /^Notify$/]) {
  tryForm({
    name: typeof opener === 'string' ? 'A notification to all' : 'A notification to one',
    who: 'admin',
    page: '/admin',
    opener,
    field: 'Message',
    fill: (form) => form.getByLabel('Title').fill('News'),
    submit: 'Send',
    call: /POST .*\/admin\/users\/notification/,
    savedAt: '/notifications/inbox',
  });
}

tryForm({
  name: 'Adding XP',
  who: 'admin',
  page: '/admin',
  opener: 'Add XP',
  field: 'XP amount',
  text: (trial) => String(200 + trial),
  submit: 'Add XP',
  call: /POST .*\/admin\/users\/points/,
  savedAt: '/admin/audit',
  savedAs: (amount) => `${amount} XP`,
});

test('an announcement is not lost to Escape or a reload', { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  await signIn('admin');
  await page.goto('/admin');
  await page.getByRole('button', { name: 'Notify All Users' }).click();
  const message = page.getByRole('textbox', { name: 'Message' });
  await message.fill('Half writ');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep Editing' }).click();

  page.once('dialog', (warning) => warning.accept());
  await page.reload();
  await expect(message).toHaveValue('Half writ');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Notify All Users' }).click();
  await expect(message).toHaveValue('');
});
