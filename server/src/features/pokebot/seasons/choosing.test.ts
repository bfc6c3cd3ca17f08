import { expect, test } from 'vitest';
import type { Schemas } from '../../../platform/plugin/handlers';
import { outcomeOf } from '../../../testing/outcomeOf';
import { seededRandom } from '../../../testing/seededRandom';
import { startClub } from '../../../testing/startClub';
import type { TestClient } from '../../../testing/TestClient';
import { speciesByDex } from '../data/dex';
import { evolutionsOf } from '../partner/progress';
import { read } from '../testPlayers';
import { drawOffers } from './drawOffers';

async function offersFor(player: TestClient): Promise<Schemas['PartnerOffer'][]> {
  return (await read<Schemas['NewOffers']>(player, '/pokebot/choose')).pokebot_options;
}

test('a newcomer chooses one of three offers, which survive a reload, and only once', async () => {
  const club = await startClub();
  const newcomer = await club.signIn('newcomer');
  expect((await newcomer.get('/pokebot/')).body).toBeNull();

  const [offers, inOtherTab] = await Promise.all([offersFor(newcomer), offersFor(newcomer)]);
  expect(offers).toHaveLength(3);
  expect(inOtherTab).toEqual(offers);
  expect(await offersFor(newcomer)).toEqual(offers);

  const answers = await Promise.all(offers.map((offer) => newcomer.post('/pokebot/choose', offer)));
  expect(answers.map(outcomeOf).sort()).toEqual(['ok', 'partner_chosen', 'partner_chosen']);

  const chosen = offers[answers.map(outcomeOf).indexOf('ok')];
  expect((await newcomer.get('/pokebot/')).body).toMatchObject({
    pokemon: {
      pokemon_name: chosen?.pokemon_name,
      nature: chosen?.nature,
      level: 5,
      training_points: 3,
    },
    current_xp: 0,
    xp_next_level: 91,
  });
  expect((await newcomer.get('/user')).body).toMatchObject({
    user: { pokemon_name: chosen?.pokemon_name, profile_picture: chosen?.pokemon_avatar },
  });
  expect((await newcomer.get('/pokebot/choose')).body).toEqual({ redirect: '/pokebot' });
  expect(outcomeOf(await newcomer.post('/pokebot/reroll'))).toBe('partner_chosen');
});

test('a forged offer is refused', async () => {
  const club = await startClub();
  const newcomer = await club.signIn('newcomer');
  const [offer] = await offersFor(newcomer);
  const forgeries = [
    { pokemon_name: 'Mewtwo' },
    { pokemon_name: 'Nothing' },
    { shiny: !offer?.shiny },
    { nature: offer?.nature === 'Brave' ? 'Calm' : 'Brave' },
    { gender: offer?.gender === 'male' ? 'female' : 'male' },
  ];
  for (const forgery of forgeries) {
    expect(outcomeOf(await newcomer.post('/pokebot/choose', { ...offer, ...forgery }))).toBe(
      'not_offered',
    );
  }
  expect((await newcomer.get('/pokebot/')).body).toBeNull();
});

test('there is one reroll, and no way back to the earlier offers', async () => {
  const club = await startClub();
  const newcomer = await club.signIn('newcomer');
  const [earlier] = await offersFor(newcomer);
  expect((await newcomer.get('/pokebot/reroll')).body).toEqual({ rerolls: 1 });

  const answers = await Promise.all([1, 2, 3].map(() => newcomer.post('/pokebot/reroll')));
  expect(answers.map(outcomeOf).sort()).toEqual(['no_rerolls', 'no_rerolls', 'ok']);
  expect((await newcomer.get('/pokebot/reroll')).body).toEqual({ rerolls: 0 });
  expect(outcomeOf(await newcomer.post('/pokebot/choose', earlier))).toBe('not_offered');
});

test('offers are different, unevolved, not legendary, of a possible gender, and rarely shiny', () => {
  const random = seededRandom(7);
  const sets = Array.from({ length: 2000 }, () => drawOffers(random));
  expect(sets.filter((set) => new Set(set.map(({ dex }) => dex)).size !== 3)).toEqual([]);

  const offers = sets.flat().map((offer) => ({ ...offer, name: speciesByDex(offer.dex).name }));
  const gendersOf = (name: string): string[] =>
    [...new Set(offers.filter((offer) => offer.name === name).map(({ gender }) => gender))].sort();
  expect(['Pikachu', 'Ivysaur', 'Mewtwo', 'Mew', 'Victini'].flatMap(gendersOf)).toEqual([]);
  expect(['Pichu', 'Nidoran♀', 'Tauros', 'Magnemite'].map(gendersOf)).toEqual([
    ['female', 'male'],
    ['female'],
    ['male'],
    ['genderless'],
  ]);

  const shinies = offers.filter(({ shiny }) => shiny).length;
  expect(shinies).toBeGreaterThan(4);
  expect(shinies).toBeLessThan(22);
});

test('two of every three offers evolve by level 16, and each says when', async () => {
  const random = seededRandom(8);
  const earlyCounts = Array.from({ length: 300 }, () => {
    const lines = drawOffers(random).map(evolutionsOf);
    return lines.filter((line) => line.some(({ level }) => level <= 16)).length;
  });
  expect(Math.min(...earlyCounts)).toBe(2);

  const offers = await offersFor(await (await startClub()).signIn('newcomer'));
  expect(offers.some(({ evolves_at: level }) => level && level <= 16)).toBe(true);
});
