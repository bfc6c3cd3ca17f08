import { expect, test } from '../support/test';

interface Registry {
  remotes: { manifest: { routes: { path: string; page?: string }[] } }[];
}

const SHELL_PAGES = [
  '/',
  '/user',
  '/user/inbox',
  '/user/notifications',
  '/user/settings/data',
  '/privacy',
];

for (const [app, words] of [
  ['pokebot', /pokebot|pokémon|season|\bXP\b/i],
  // "Zephyr Member" is the name of the club's role, with or without the app.
  ['zephyr', /zephyr(?! member)|reservation|\btokens\b/i],
] as const) {
  test.describe(`without ${app}`, { tag: '@slow' }, () => {
    test.use({ clubOptions: { without: [app], demo: true } });

    test('every remaining page opens, and none calls or offers it', async ({ page, signIn }) => {
      test.slow();
      const admin = await signIn('admin', { partner: app !== 'pokebot' });
      const unknown: string[] = [];
      page.on('request', (request) => {
        if (request.url().includes(`/${app}/`)) unknown.push(request.url());
      });
      const { remotes }: Registry = Object((await admin.fetch('/registry.json')).body);
      const paths = remotes
        .flatMap(({ manifest }) => manifest.routes)
        .filter((route) => route.page && !route.path.includes(':'))
        .map(({ path }) => path);
      expect(paths).toContain('/admin');

      for (const path of [...SHELL_PAGES, ...paths]) {
        expect((await page.goto(path))?.status(), path).toBe(200);
        const main = page.getByRole('main');
        await expect(main.getByRole('heading').first(), path).toBeVisible();
        await expect(main.locator('[aria-busy=true]'), path).toHaveCount(0);
        await expect(main, path).not.toContainText(/Failed to|Something went wrong/);
        await expect(page.locator(`a[href^="/${app}"]`), path).toHaveCount(0);
        if ([...SHELL_PAGES, '/admin', '/admin/settings'].includes(path)) {
          await expect(main, path).not.toContainText(words);
        }
      }
      expect(unknown).toEqual([]);
    });
  });
}
