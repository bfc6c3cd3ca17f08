import { xpForLevel } from '@guildhall/rules/pokebot/levels';
import { expect, test } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import type { SignedIn, TestClub } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { startClub } from '../../../testing/startClub';
import { allSpecies, findSpecies, speciesByDex } from '../data/dex';
import { givePartner } from '../testing';
import { read } from '../testPlayers';
import { grantXp } from './grantXp';
import type { Individual } from './tables';

async function owner(
  club: TestClub,
  level: number,
  traits: Partial<Individual>,
): Promise<SignedIn> {
  const player = await club.signIn('member');
  await givePartner(club.context, player.user, traits);
  await grantXp(club.context, [player.user.id], xpForLevel(level) - xpForLevel(5));
  return player;
}

async function optionsOf(player: SignedIn): Promise<string[]> {
  const { options } = await read<Schemas['Evolutions']>(player, '/pokebot/evolution');
  return options.map(({ species }) => species);
}

test.each([
  ['Charmander', 'Charmeleon 16'],
  ['Charmeleon', 'Charizard 36'],
  ['Charizard', ''],
  ['Pichu', 'Pikachu 16'],
  ['Pikachu', 'Raichu 28'],
  ['Machoke', 'Machamp 40'],
  ['Slowpoke', 'Slowbro 37, Slowking 37'],
  ['Wurmple', 'Silcoon 7, Cascoon 7'],
])('%s evolves into: %s', (name, expected) => {
  const forms = findSpecies(name)?.evolutions.map(
    (one) => `${speciesByDex(one.dex).name} ${one.level}`,
  );
  expect(forms?.join(', ')).toBe(expected);
});

test('every evolved species can be reached, each stage later than the one before', () => {
  const evolutions = allSpecies().flatMap((species) => species.evolutions);
  expect(evolutions.map(({ dex }) => dex).sort((a, b) => a - b)).toEqual(
    allSpecies().flatMap(({ dex, stage }) => (stage > 1 ? dex : [])),
  );
  for (const { dex, level } of evolutions) {
    for (const next of speciesByDex(dex).evolutions) expect(next.level).toBeGreaterThan(level);
  }
});

test('a partner evolves when its owner chooses, and keeps all that it has earned', async () => {
  const club = await startClub();
  const player = await owner(club, 15, { dex: 4, shiny: true });
  const evolve = (species: string) => player.post('/pokebot/evolution', { species });
  await player.put('/pokebot/nickname', { nick_name: 'Ember' });
  await player.post('/pokebot/avatar', { newAvatarId: 7 });
  await player.patch('/pokebot/stats', { statKey: 'speed' });

  expect(await read(player, '/pokebot/evolution')).toMatchObject({
    options: [{ species: 'Charmeleon', level: 16, ready: false }],
  });
  expect(outcomeOf(await evolve('Charmeleon'))).toBe('level_too_low');
  await grantXp(club.context, [player.user.id], xpForLevel(36) - xpForLevel(15));
  const { pokemon: before } = await read<Schemas['PokebotOverview']>(player, '/pokebot/');
  expect(before.pokemon_name).toBe('Charmander');
  for (const other of ['Charizard', 'Wartortle', 'nothing']) {
    expect(outcomeOf(await evolve(other))).toBe('cannot_evolve');
  }

  expect((await evolve('charmeleon')).body).toMatchObject({
    pokemon_name: 'Charmeleon',
    nick_name: 'Ember',
    is_shiny: true,
    level: 36,
    improvement_speed: before.improvement_speed,
    training_points: before.training_points,
    attack: expect.toSatisfy((attack: number) => attack > before.attack),
  });
  expect(outcomeOf(await evolve('Charmeleon'))).toBe('cannot_evolve');
  expect(JSON.stringify(await read(player, '/user'))).toContain('/avatars/5-shiny/7.png');
  await evolve('Charizard');
  expect(await optionsOf(player)).toEqual([]);
});

test('of two branches taken at once, one is', async () => {
  const player = await owner(await startClub(), 16, { dex: 133 });
  expect(await optionsOf(player)).toHaveLength(7);
  const answers = await Promise.all(
    ['Vaporeon', 'Umbreon'].map((species) => player.post('/pokebot/evolution', { species })),
  );
  expect(answers.map(outcomeOf).sort()).toEqual(['cannot_evolve', 'ok']);
});

test("some branches follow the partner's sex, and Shedinja has none", async () => {
  const club = await startClub();
  expect(await optionsOf(await owner(club, 20, { dex: 412, gender: 'male' }))).toEqual(['Mothim']);
  expect(await optionsOf(await owner(club, 20, { dex: 412, gender: 'female' }))).toEqual([
    'Wormadam',
  ]);
  const nincada = await owner(club, 20, { dex: 290, gender: 'female' });
  expect((await nincada.post('/pokebot/evolution', { species: 'Shedinja' })).body).toMatchObject({
    gender: 'genderless',
  });
});
