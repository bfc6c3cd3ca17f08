import { expect, test } from '../support/test';
import { tryForm } from '../support/tryForm';
import { addEvent, joinEvent } from './support/arrange';

tryForm({
  name: 'Joining with answers',
  who: 'moderator',
  arrange: (me) => addEvent(me, { questions: [{ label: 'Notes' }] }),
  page: (id) => `/zephyr/events/${id}`,
  async opener(page, trial) {
    if (trial > 1) {
      await page.getByRole('button', { name: 'Leave', exact: true }).click();
      await page.getByRole('button', { name: 'Give Up My Place' }).click();
    }
    await page.getByRole('button', { name: 'Join', exact: true }).click();
  },
  field: 'Notes',
  submit: 'Join',
  call: /POST .*\/join/,
  savedAt: (id) => `/zephyr/events/${id}`,
});

tryForm({
  name: "An event's copy",
  who: 'moderator',
  arrange: (me) => addEvent(me),
  page: (id) => `/zephyr/events/${id}`,
  async opener(page, trial) {
    // Saving leads to the copy's page.
    if (trial > 1) {
      await page.getByRole('heading', { name: /^Trial/ }).waitFor();
      await page.goBack();
    }
    await page.getByRole('heading', { name: 'Kart Cup' }).waitFor();
    await page.getByRole('button', { name: 'Duplicate' }).click();
  },
  field: 'Title',
  submit: 'Save Draft',
  call: /POST .*\/zephyr\/events$/,
  savedAt: '/zephyr/events',
});

tryForm({
  name: "A guest's answers",
  who: 'moderator',
  async arrange(me) {
    const id = await addEvent(me, { questions: [{ label: 'Notes' }] });
    await joinEvent(me, id);
    return id;
  },
  page: (id) => `/zephyr/events/${id}`,
  opener: 'Change Answers',
  field: 'Notes',
  submit: 'Save Answers',
  call: /PATCH .*\/answers/,
  savedAt: (id) => `/zephyr/events/${id}`,
});

tryForm({
  name: 'A message to attendees',
  who: 'moderator',
  arrange: (me) => addEvent(me),
  page: (id) => `/zephyr/events/${id}/messages`,
  field: 'Message to everyone who is coming',
  submit: /^Send to/,
  startsOver: true,
  call: /POST .*\/messages/,
  savedAt: (id) => `/zephyr/events/${id}`,
});

test('an event that was imported without a description can be edited', { tag: '@slow' }, async ({
  page,
  signIn,
}) => {
  const moderator = await signIn('moderator');
  const file = Buffer.from('title,date\nQuiz,2026-10-23').toString('base64');
  const { body } = await moderator.post('/zephyr/events/import', { file });
  await page.goto(`/zephyr/events/${Object(body).events[0].id}`);

  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Title', { exact: true }).fill('Pub Quiz');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('heading', { name: 'Pub Quiz' })).toBeVisible();
  await expect(page.getByText('About this event')).toBeHidden();
});
