import { expect, test } from 'vitest';
import { nameKey, suggestNames } from './pokemonNames';

test.each([
  ['Farfetch’d', "FARFETCH'D"],
  ['Flabébé', 'flabebe'],
  ['Mr. Mime', 'mrmime'],
  ['Nidoran♀', 'Nidoran-F'],
  ['Porygon2', 'porygon ２'],
])('%s can be typed as %s', (name, typed) => {
  expect(nameKey(typed)).toBe(nameKey(name));
});

test('suggestions match the start of a name, an exact match first', () => {
  const entries = ['Mewtwo', 'Mew', 'Meowth', 'Glameow'].map((name) => ({ name }));
  expect(suggestNames(entries, 'mew')).toEqual([{ name: 'Mew' }, { name: 'Mewtwo' }]);
  expect(suggestNames(entries, 'meow')).toEqual([{ name: 'Meowth' }]);
  expect(suggestNames(entries, ' . ')).toEqual([]);
});

test('there are at most ten suggestions', () => {
  const entries = Array.from({ length: 15 }, (_, index) => ({ name: `Unown ${index}` }));
  expect(suggestNames(entries, 'u')).toHaveLength(10);
});
