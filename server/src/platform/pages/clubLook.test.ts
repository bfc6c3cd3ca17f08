import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MINUTE } from '../../core/clock';
import type { TestClub } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import type { Schemas } from '../plugin/handlers';
import { fakeBuild, fakeShell } from '../releases/testing/fakeBuild';
import { registered, startPlatform, writeBundle } from '../releases/testing/startPlatform';

async function startWithIcons(): Promise<TestClub> {
  const shell = fakeShell();
  const icons = [{ src: '/icons/icon-192.png' }];
  shell.set('manifest.webmanifest', Buffer.from(JSON.stringify({ description: 'Games.', icons })));
  shell.set('icons/icon-192.png', Buffer.from('stock'));
  shell.set('icons/og-image.png', Buffer.from('stock'));
  const bundleDir = await writeBundle({ zephyr: fakeBuild('zephyr', 'bundled') }, shell);
  return startClub({ settings: { bundleDir } });
}

function disc(fill: string): string {
  return btoa(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${fill}"/></svg>`,
  );
}

test('a logo becomes the icons and the link preview, until it is removed', async () => {
  const club = await startWithIcons();
  const admin = await club.signIn('admin');
  const visitor = club.visitor();
  async function icon(): Promise<{ src: string; corner: string; middle: string }> {
    const [{ src }] = Object((await visitor.fetch('/manifest.webmanifest')).body).icons;
    const pixels = await sharp((await visitor.fetch(src)).bytes)
      .removeAlpha()
      .raw()
      .toBuffer();
    const middle = (96 * 192 + 96) * 3;
    return {
      src,
      corner: pixels.toString('hex', 0, 3),
      middle: pixels.toString('hex', middle, middle + 3),
    };
  }

  await admin.put('/admin/logo', { logo: disc('black') });
  const black = await icon();
  expect(black).toMatchObject({ corner: 'fff5e2', middle: '000000' });
  await admin.put('/admin/logo', { logo: disc('white') });
  const white = await icon();
  expect(white).toMatchObject({ corner: '19181e', middle: 'ffffff' });
  expect(white.src).not.toBe(black.src);

  const [, preview = ''] =
    /og:image" content="(.*?)"/.exec(String((await visitor.fetch('/')).body)) ?? [];
  expect(await sharp((await visitor.fetch(preview)).bytes).metadata()).toMatchObject({
    width: 1200,
    height: 630,
  });
  expect(await admin.put('/admin/logo', { logo: btoa('text') })).toMatchObject({
    status: 400,
    body: { field: 'logo' },
  });
  const { logo }: Schemas['Club'] = Object((await visitor.get('/club')).body);
  expect((await visitor.fetch(String(logo))).status).toBe(200);

  await admin.delete('/admin/logo');
  club.clock.advance(MINUTE);
  await club.runWorker();
  expect((await visitor.fetch('/icons/icon-192.png')).body).toBe('stock');
  expect((await visitor.fetch(String(logo))).status).toBe(404);
});

test("a page starts in the club's colour, and is described in its words", async () => {
  const club = await startWithIcons();
  const admin = await club.signIn('admin');
  const page = async (): Promise<string> => String((await club.visitor().fetch('/')).body);
  expect(await page()).not.toContain('data-brand');

  await admin.patch('/admin/settings', { apps: { pokebot: false } });
  expect(await page()).not.toContain('daily games');
  await admin.patch('/admin/settings', { brand_color: '#1F6FEB', welcome: '"Hi" <b>$&' });

  const html = await page();
  expect(html).not.toContain('<b>');
  expect(html).toMatch(/og:description" content="[^"]+Hi/);
  const [, href = ''] = /<link rel="stylesheet" href="([^"]*)" data-brand/.exec(html) ?? [];
  const sheet = await club.visitor().fetch(href);
  expect(sheet.body).toContain('--color-primary:light-dark(#1f6feb,');
});

test.each(['blue', '#12345', '1f6feb', '#1f6feb;}'])('%s is no brand colour', async (color) => {
  const admin = await (await startClub()).signIn('admin');
  expect(await admin.patch('/admin/settings', { brand_color: color })).toMatchObject({
    status: 400,
    body: { code: 'invalid_color', field: 'brand_color' },
  });
});

test("a team's remote can be turned off, and leaves a placeholder", async () => {
  const { club, team } = await startPlatform();
  const admin = await club.signIn('admin');
  await team.ship('polls', 'v1');
  expect(await registered(club, 'polls')).toBeDefined();

  expect((await admin.patch('/admin/settings', { apps: { polls: false } })).status).toBe(200);
  expect(await registered(club, 'polls')).toBeUndefined();
  expect((await admin.fetch('/registry.json')).body).toMatchObject({ unclaimed: ['/polls'] });
  expect(await admin.get('/services/polls/votes')).toMatchObject({
    status: 404,
    body: { code: 'app_off' },
  });
});
