import { expect, test } from 'vitest';
import { allSpecies, words } from '../../data/dex';
import { synthesizeCall } from '../../sound/synthesizeCall';
import { judgeSpecies, speciesCandidates, speciesRules } from './speciesRules';
import { wordle } from './wordle';

test.each([
  ['Farfetch’d', '83'],
  ['farfetchd', '83'],
  ['mr mime', '122'],
  ['nidoran♀', '29'],
  ['Nidoran M', '32'],
  ['Genesect', '649'],
])('%s is #%s', (typed, dex) => {
  expect(speciesRules.readGuess(typed)).toBe(dex);
});

test.each([
  ['flabebe', 'not in this dex'],
  ['zard', 'not in this dex'],
  ['constructor', 'not in this dex'],
  ['nidoran', 'Nidoran♀ or Nidoran♂'],
])('%s is refused', (typed, reason) => {
  expect(() => speciesRules.readGuess(typed)).toThrow(reason);
});

test('every species can be guessed by its own name, and every word answer too', () => {
  for (const { name, dex } of allSpecies()) expect(speciesRules.readGuess(name)).toBe(String(dex));
  expect(words().answers.filter((word) => !words().allowed.has(word))).toEqual([]);
});

test('Wordle takes words and five-letter Pokémon, and its answers are plain common words', () => {
  expect(['GEESE', 'eevee'].map(wordle.readGuess)).toEqual(['geese', 'eevee']);
  expect(() => wordle.readGuess('cat')).toThrow('exactly five letters');
  expect(() => wordle.readGuess('shits')).toThrow('not in the word list');
  const sample = ['apple', 'basis', 'speed', 'games', 'menus', 'asked', 'eevee'];
  expect(sample.filter((word) => words().answers.includes(word))).toEqual([
    'apple',
    'basis',
    'speed',
  ]);
});

test('"bigger" is said of the answer, and types compare slot by slot', () => {
  const [charmander, charizard, pikachu, tornadus] = ['4', '6', '25', '641'];
  expect(judgeSpecies(charizard, charmander)).toMatchObject({
    generation: true,
    type1: true,
    type2: false,
    height: 'bigger',
    weight: 'bigger',
    dex: 'bigger',
  });
  expect(judgeSpecies(charmander, pikachu)).toMatchObject({
    type1: false,
    type2: true,
    dex: 'smaller',
  });
  // Charizard's second type is Flying, which is the only type of Tornadus.
  expect(judgeSpecies(charizard, tornadus)).toMatchObject({
    generation: false,
    type1: false,
    type2: false,
  });
});

test('a few downloads leave every species in play, and many make all clues real', () => {
  const kinds = { real: 'cry', standIn: 'call' } as const;
  const withFew = speciesCandidates([25], kinds);
  expect(withFew).toHaveLength(649);
  expect(withFew.filter(({ clueKind }) => clueKind === 'cry')).toEqual([
    { answer: '25', clueKind: 'cry' },
  ]);

  const many = Array.from({ length: 151 }, (_, index) => index + 1);
  expect(speciesCandidates(many, kinds)).toEqual(
    many.map((dex) => ({ answer: String(dex), clueKind: 'cry' })),
  );
});

test('a heavier, taller Pokémon calls lower and longer', () => {
  const [pichu, raichu] = ['Pichu', 'Raichu'].map((name) => {
    const species = allSpecies().find((one) => one.name === name);
    const samples = species ? synthesizeCall(species).samples : [];
    const crossings = samples.filter((sample, index) => sample * (samples[index + 1] ?? 0) < 0);
    return { length: samples.length, pitch: crossings.length / samples.length };
  });
  expect(raichu?.length).toBeGreaterThan(pichu?.length ?? Infinity);
  expect(raichu?.pitch).toBeLessThan(pichu?.pitch ?? 0);
});
