import { expect, it } from 'vitest';
import { answerOf } from '../../../testing/answerOf';
import { startClub } from '../../../testing/startClub';
import { planEvent } from '../testing';

const TERM =
  'title;date;start;notes\nQuiz;15/01/2027;7:30 PM;x\n@everyone;20/02/2027;;\nquiz;15/01/2027;19:30;';

function upload(who, text, more = {}) {
  return who.post('/zephyr/events/import', { file: Buffer.from(text).toString('base64'), ...more });
}

it('previews, makes drafts once, and publishes them in one announcement', async () => {
  const club = await startClub({ webhook: true });
  const moderator = await club.signIn('moderator');
  const drafts = async () =>
    (await answerOf('listDrafts', moderator.get('/zephyr/events/drafts'))).events;

  expect((await upload(moderator, TERM, { dry_run: true })).body).toMatchObject({
    events: [
      { row: 2, title: 'Quiz', date: '2027-01-15', startTime: '19:30', duplicate: false },
      { row: 3, title: '@everyone', date: '2027-02-20', startTime: null, duplicate: false },
      { row: 4, duplicate: true },
    ],
    problems: [],
    ignored_columns: ['notes'],
  });
  expect(await drafts()).toEqual([]);

  await Promise.all([upload(moderator, TERM), upload(await club.signIn('board'), TERM)]);
  expect((await drafts()).map(({ title }) => title)).toEqual(['Quiz', '@everyone']);
  expect((await club.visitor().get('/zephyr/events')).body).toEqual([]);

  await moderator.post('/zephyr/events/publish', { ids: (await drafts()).map(({ id }) => id) });
  await club.runWorker();
  expect(club.discord.webhookPosts).toHaveLength(1);
  expect((await club.visitor().get('/zephyr/events')).body).toHaveLength(2);
});

it('makes nothing of a file with a problem, and lists each at its row', async () => {
  const club = await startClub();
  const moderator = await club.signIn('moderator');
  await planEvent(moderator, { title: 'Quiz', date: '2027-01-15' });
  const text = 'title,date\nQuiz,2027-01-15\n\nLAN,03/04/2027\n,2027-05-01\nCup,2027-06-01';

  expect(await upload(moderator, text)).toMatchObject({
    status: 400,
    body: {
      code: 'bad_import',
      error: expect.stringMatching(/^Row 4: .* 1 other problem\.$/),
      events: [{ row: 2, duplicate: true }, { row: 6 }],
      problems: [{ row: 4, needs: 'date_order' }, { row: 5 }],
    },
  });
  expect((await moderator.get('/zephyr/events')).body).toHaveLength(1);
  expect((await upload(moderator, 'x'.repeat(1024 * 1024 + 1))).status).toBe(413);
  expect((await moderator.post('/zephyr/events/import', { file: text })).body).toMatchObject({
    code: 'bad_file',
  });
});

it('imports its own template', async () => {
  const moderator = await (await startClub()).signIn('moderator');
  const { body } = await moderator.get('/zephyr/events/template.csv');
  expect((await upload(moderator, body)).body).toMatchObject({
    events: [{ isOpenEvent: true }, { capacity: 40 }],
    ignored_columns: [],
  });
});
