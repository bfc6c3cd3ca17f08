import { withAvatarId } from '@guildhall/rules/pokebot/partner';
import { expect, test } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { givePartner } from '../testing';
import { read, signInPlayer } from '../testPlayers';
import { grantXp } from './grantXp';

type Overview = Schemas['PokebotOverview'];

test('each training point is spent once, and adds 1 to 3', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const train = (headers?: Record<string, string>) =>
    player.patch('/pokebot/stats', { statKey: 'speed' }, headers);
  const { pokemon: before } = await read<Overview>(player, '/pokebot/');

  const first = await train({ 'idempotency-key': 'tap' });
  expect((await train({ 'idempotency-key': 'tap' })).body).toEqual(first.body);
  const rest = await Promise.all([train(), train(), train()]);
  expect(rest.map(outcomeOf).sort()).toEqual(['no_training_points', 'ok', 'ok']);

  const gained = [first, ...rest].reduce(
    (sum, { body }) => sum + (Object(body).improvement ?? 0),
    0,
  );
  expect((await player.get('/pokebot/')).body).toMatchObject({
    pokemon: {
      training_points: 0,
      speed: before.speed + gained,
      improvement_speed: gained,
      attack: before.attack,
    },
  });
});

test('XP brings levels, points, stats and a level-up that is shown until it has been seen', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const partnerless = await club.signIn('member');

  const paid = await grantXp(
    club.context,
    [player.user.id, partnerless.user.id],
    125_000 - 125 + 7,
  );
  expect(paid).toEqual([{ userId: player.user.id, experience: 125_007 }]);
  // A Jolly Buizel has base speed 85, raised a tenth, and special attack 60, lowered a tenth.
  expect((await player.get('/pokebot/')).body).toMatchObject({
    pokemon: { level: 50, training_points: 48, max_hp: 115, speed: 99, special_attack: 58 },
    current_xp: 7,
    level_up: { from: 5, to: 50 },
  });

  await player.post('/pokebot/level-up/seen', { level: 100 });
  expect((await player.get('/pokebot/')).body).not.toHaveProperty('level_up');
  await grantXp(club.context, [player.user.id], 5_000_000);
  expect((await player.get('/pokebot/')).body).toMatchObject({ level_up: { from: 50, to: 100 } });
});

test('a partner can be nicknamed, and lose its nickname', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const rename = async (name: string): Promise<[string, string | null]> => [
    outcomeOf(await player.put('/pokebot/nickname', { nick_name: name })),
    (await read<Overview>(player, '/pokebot/')).pokemon.nick_name,
  ];
  expect(await rename(' Zoë ')).toEqual(['ok', 'Zoë']);
  expect(await rename('<b>')).toEqual(['invalid_nickname', 'Zoë']);
  expect(await rename('')).toEqual(['ok', null]);
});

test('the twelve avatars all differ, and the chosen one becomes the profile picture', async () => {
  const club = await startClub();
  const player = await club.signIn('member');
  expect(outcomeOf(await player.post('/pokebot/avatar', { newAvatarId: 2 }))).toBe('no_partner');
  await givePartner(club.context, player.user, { gender: 'female', shiny: true });
  const { pokemon, pokemon_sprite } = await read<Overview>(player, '/pokebot/');

  const sprite = await club.visitor().fetch(pokemon_sprite);
  expect(pokemon_sprite).toContain('418-shiny-female');
  expect(sprite.bytes.toString('latin1', 0, 3)).toBe('GIF');
  expect(sprite.headers.get('cache-control')).toContain('immutable');

  const urls = Array.from({ length: 12 }, (_, index) =>
    withAvatarId(pokemon.pokemon_avatar, index + 1),
  );
  const images = await Promise.all(urls.map((url) => club.visitor().fetch(url)));
  expect(new Set(images.map(({ headers }) => headers.get('content-type')))).toEqual(
    new Set(['image/png']),
  );
  expect(new Set(images.map(({ bytes }) => bytes.toString('hex'))).size).toBe(12);

  expect((await player.post('/pokebot/avatar', { newAvatarId: 12 })).body).toEqual({
    avatar: urls[11],
  });
  expect((await player.get('/user')).body).toMatchObject({ user: { profile_picture: urls[11] } });
  expect((await player.post('/pokebot/avatar', { newAvatarId: 13 })).status).toBe(400);

  for (const path of [
    'sprites/650.gif',
    'sprites/0.gif',
    'sprites/1-female.gif',
    'avatars/1/13.png',
    'credits/1.txt',
  ]) {
    expect((await club.visitor().fetch(`/media/pokebot/${path}`)).status, path).toBe(404);
  }
});

test('the stats chart is an SVG that names each value, also when all are zero', async () => {
  const club = await startClub();
  const player = await signInPlayer(club);
  const zeros = { hp: 0, attack: 0, defense: 0, special_attack: 0, special_defense: 0, speed: 0 };

  const chart = await player.post('/pokebot/stats/chart', {
    ...zeros,
    speed: 17,
    text_color: 'white',
  });
  expect(chart.headers.get('content-type')).toContain('image/svg+xml');
  expect(chart.body).toContain('Speed 17');
  expect(chart.body).toContain('fill="white"');
  const empty = await player.post('/pokebot/stats/chart', { ...zeros, text_color: 'black' });
  expect(empty.body).toMatch(/<polygon points="(200,180 ?){6}"/);
});
