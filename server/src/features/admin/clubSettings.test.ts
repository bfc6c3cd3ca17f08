import { expect, test } from 'vitest';
import { startClub } from '../../testing/startClub';

test('settings change one by one, show to everyone, and are audited', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const terms = 'https://club.example/terms?lang=nl';

  await admin.patch('/admin/settings', {
    terms_url: ` ${terms} `,
    games_url: 'http://games.example',
    made_by: 'The web committee',
    season_name: 'Winter Cup',
    season_ends_on: '2027-03-01',
  });
  await admin.patch('/admin/settings', { games_url: '', made_by: null });

  expect((await club.visitor().get('/club')).body).toMatchObject({
    links: { terms, games: null },
    made_by: null,
    season: { name: 'Winter Cup', ends_on: '2027-03-01' },
  });
  expect((await admin.get('/admin/audit?area=settings')).body).toMatchObject({
    entries: [{ details: { gamesUrl: null } }, { details: { termsUrl: terms } }],
  });
});

test('a link that is not http or https is refused, and nothing is saved', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');

  const links = [
    'javascript:alert(1)',
    'data:text/html,x',
    'club.example',
    '//a.example',
    'https://',
  ];
  for (const link of links) {
    const answer = await admin.patch('/admin/settings', { made_by: 'Us', donation_url: link });
    expect(answer, link).toMatchObject({
      status: 400,
      body: { code: 'invalid_link', error: expect.stringContaining('donation_url') },
    });
  }
  expect((await admin.patch('/admin/settings', { season_ends_on: '2027-02-30' })).status).toBe(400);
  expect((await admin.get('/club')).body).toMatchObject({ made_by: null });
});
