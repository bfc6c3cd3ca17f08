import { rm } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';
import { allSpecies, speciesByDex } from '../data/dex';
import { ruleSets } from '../games/rules/ruleSets';
import { decodeWav, type Sound } from '../sound/wav';
import { givePartner } from '../testing';
import { read } from '../testPlayers';
import { listMedia, MEDIA_KINDS } from './catalogue';
import { fetchMedia, type Tally } from './fetchMedia';
import { oggTone, startMediaHost, whitePng } from './testMediaHost';

function fetchFor(
  club: TestClub,
  baseUrl: string,
  dexes: number[],
  recheck = false,
): Promise<Tally> {
  const files = MEDIA_KINDS.flatMap((kind) =>
    listMedia(club.context.settings.mediaDir, kind, dexes.map(speciesByDex)),
  );
  return fetchMedia(files, { baseUrl, recheck, onProgress() {} });
}

test('the games use what was fetched, keep the kind a round began with, and cope when it is gone', async () => {
  // The first of everything is drawn, so every round's answer is Bulbasaur.
  const club = await startClub({ random: { below: () => 0 } });
  const player = await club.signIn('member');
  await givePartner(club.context, player.user, { dex: 1 });
  const hear = async (name?: string): Promise<Sound> => {
    const { sound } = await read<Schemas['Cry']>(player, `/pokebot/cries/sound/${name}`);
    return decodeWav(Buffer.from(sound.split(',')[1] ?? '', 'base64'));
  };
  await player.get('/pokebot/cries');

  const portrait = whitePng(40, 40);
  const host = await startMediaHost({
    '/latest/1.ogg': await oggTone(0.5, 32_000),
    '/bulbasaur/footprint.png': whitePng(32, 16, 1),
    '/portrait/0001/Happy.png': portrait,
    '/portrait/0001/credits.txt': Buffer.from(
      '2020-10-07\t<@!1>\tCUR\r\n2021-01-01\t<@!1>\tOLD\r\n2022-02-03\tSTUDIO\r\n2023-04-05\t<@!2>\r\n',
    ),
    '/credit_names.txt': Buffer.from(
      'Name\tDiscord\tContact\nThe artist\t<@!1>\thttps://example.org\n',
    ),
    '/portrait/0001/0000/0001/Happy.png': portrait,
  });
  expect(await fetchFor(club, host.url, [1])).toMatchObject({
    fetched: 6,
    unavailable: 23,
    failures: [],
  });

  expect(await read(player, '/pokebot/cries')).toMatchObject({ round: { clue_kind: 'call' } });
  expect((await hear('Bulbasaur')).sampleRate).toBe(22_050);
  const real = await hear('Bulbasaur?kind=cry');
  expect([real.sampleRate, real.samples.length]).toEqual([32_000, 16_000]);
  expect(Math.max(...real.samples)).toBeCloseTo(0.5, 1);
  const practice = await read<Schemas['PracticeRound']>(player, '/pokebot/practice/cries');
  expect(practice.clue_kind).toBe('cry');
  expect((await hear(practice.cries_number)).sampleRate).toBe(32_000);

  const sentry = await read<Schemas['FootprintGame']>(player, '/pokebot/footprint');
  const { data } = PNG.sync.read(Buffer.from(sentry.footprint_img, 'base64'));
  expect(sentry.round?.clue_kind).toBe('footprint');
  expect(data.filter((byte, index) => index % 4 === 3 && byte > 0)).toHaveLength(10 * 10);

  const avatar = async (path: string): Promise<Buffer> =>
    (await player.fetch(`/media/pokebot/avatars/${path}.png`)).bytes;
  expect(await avatar('1/2')).toEqual(portrait);
  expect(PNG.sync.read(await avatar('1/3')).width).toBeGreaterThan(40);
  // The shiny one came without credits.
  expect(await avatar('1-shiny/2')).not.toEqual(portrait);
  const { avatar_credits = '' } = await read<Schemas['PokebotOverview']>(player, '/pokebot/');
  expect((await player.fetch(avatar_credits)).body).toBe(
    'The artist, https://example.org\nSTUDIO\nAn unnamed artist (Discord user 2)',
  );

  await rm(club.context.settings.mediaDir, { recursive: true });
  expect((await hear(practice.cries_number)).sampleRate).toBe(22_050);
});

test('bad files are named and not kept, and a second run asks only for those', async () => {
  const club = await startClub();
  const ogg = await oggTone(0.5, 32_000);
  const host = await startMediaHost({
    '/2.ogg': Buffer.from('<html>Sign in to this network</html>'),
    '/3.ogg': Buffer.alloc(600 * 1024),
    '/5.ogg': ogg.subarray(0, 200),
    '/6.ogg': 500,
    '/8.ogg': await oggTone(11, 8000),
    '/ivysaur/footprint.png': whitePng(64, 64),
    '/venusaur/footprint.png': whitePng(32, 16),
    '/charmeleon/footprint.png': whitePng(32, 16, 3),
  });
  const dexes = [2, 3, 5, 6, 8];
  const PORTRAIT_FILES = 1 + dexes.length * 26;

  const first = await fetchFor(club, host.url, dexes);
  expect(first).toMatchObject({ fetched: 1, unavailable: 3 + PORTRAIT_FILES });
  expect(first.failures.map(({ reason }) => reason).sort()).toEqual([
    'damaged audio',
    'larger than 512 kB',
    'longer than 10 seconds',
    'not 32 by 16 pixels',
    'not an Ogg file',
    'the host answered 500',
  ]);

  host.requests.length = 0;
  host.files['/6.ogg'] = ogg;
  host.files['/charizard/footprint.png'] = whitePng(32, 16, 3);
  expect(await fetchFor(club, host.url, dexes)).toMatchObject({
    fetched: 1,
    kept: 1,
    unavailable: 3 + PORTRAIT_FILES,
  });
  expect(host.requests.sort()).toEqual(first.failures.map(({ source }) => source).sort());
  expect(await fetchFor(club, host.url, dexes, true)).toMatchObject({
    fetched: 1,
    kept: 2,
    unavailable: 2 + PORTRAIT_FILES,
  });
});

test('a footprint that two species share is the clue for neither', async () => {
  const club = await startClub();
  const host = await startMediaHost({
    '/bulbasaur/footprint.png': whitePng(32, 16, 2),
    '/ivysaur/footprint.png': whitePng(32, 16, 2),
    '/venusaur/footprint.png': whitePng(32, 16, 3),
  });
  await fetchFor(club, host.url, [1, 2, 3]);
  const candidates = await ruleSets.footprint.candidates(club.context);
  expect(candidates.filter(({ clueKind }) => clueKind === 'footprint')).toEqual([
    { answer: '3', clueKind: 'footprint' },
  ]);
});

test('a host that keeps refusing is left alone', async () => {
  const club = await startClub();
  const host = await startMediaHost({ '': 429 });
  expect(await fetchFor(club, host.url, [1, 4, 7])).toMatchObject({ stopped: true, fetched: 0 });
  expect(host.requests.length).toBeLessThan(20);
});

test('footprints are asked for by their slugs, up to #493', () => {
  const slugs = listMedia('', 'footprints', allSpecies()).map(({ source }) =>
    source.split('/').at(-2),
  );
  expect(slugs).toHaveLength(493);
  expect(slugs).toEqual(
    expect.arrayContaining(['nidoran_f', 'mr_mime', 'farfetchd', 'ho_oh', 'porygon_z', 'mime_jr']),
  );
});
