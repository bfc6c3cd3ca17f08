import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/expectAccessible';
import { expect, PHONE, test } from '../support/test';

const csv = (text) => ({ name: 'term.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('a secretary mends a spreadsheet, imports it once and publishes the term', {
  tag: '@slow',
}, async ({ page, club, signIn, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await signIn('moderator');
  await page.goto('/zephyr/events');
  await page.getByRole('link', { name: 'Import' }).click();

  const file = page.getByLabel('CSV file');
  await file.setInputFiles(
    csv('Spring term\ntitle;date;start\nQuiz;03/04/2027;7:30 PM\nCup;31/04/2027;'),
  );
  await expect(page.getByRole('table', { name: 'Problems' }).getByRole('row')).toHaveText([
    /Problem/,
    /3.*could be 3 April or 4 March/,
    /4.*no day of the calendar/,
  ]);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Day first' }).check();
  await file.setInputFiles(
    csv('title;date;start\nQuiz;03/04/2027;7:30 PM\nCup;30/04/2027;\nAGM;01/05/2027;'),
  );
  await expect(page.getByRole('row', { name: /Quiz/ })).toContainText('3 Apr 2027, 19:30');

  await page.route(
    '**/v1/zephyr/events/import',
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await page.getByRole('button', { name: 'Make 3 drafts' }).dblclick();
  await expect(page.getByText('3 drafts made')).toBeVisible();

  await page.getByRole('checkbox', { name: 'AGM' }).uncheck();
  await page.getByRole('button', { name: 'Publish 2 drafts' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('table', { name: 'Drafts' }).getByRole('checkbox')).toHaveCount(1);
  expect((await club.visitor().get('/zephyr/events')).body).toMatchObject([
    { title: 'Quiz' },
    { title: 'Cup' },
  ]);
});

test.describe('in the demo club, on a phone', () => {
  test.use({ ...PHONE, clubOptions: { demo: true } });

  test('events are found by month, by word and in the past, and the year is counted', {
    tag: '@slow',
  }, async ({ page, signIn }) => {
    await signIn('board');
    await page.goto('/zephyr/events');
    await page.getByRole('link', { name: 'Month' }).click();
    await page.getByRole('button', { name: 'Next month' }).click();
    await page.getByRole('button', { name: /^Saturday 7 November/ }).click();
    await expect(page.getByRole('link', { name: /LAN Party/ })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Past', exact: true }).click();
    await page.getByRole('searchbox').fill('retro');
    await expect(page.getByRole('link', { name: 'Retro Evening' })).toHaveCount(4);
    await expect(page.getByText('4 events')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Retro Evening' }).first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Retro Evening');
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('retro');

    await page.getByRole('link', { name: 'Figures' }).click();
    await expect(page.getByText(/Turnout leaves out 1 event/)).toBeVisible();
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'CSV by Month' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain('"Whole period",18,1,');
  });
});
