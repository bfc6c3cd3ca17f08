import { expect, test } from 'vitest';
import { likenessOf } from './lookalikes';

test.each([
  ['capitals', 'ADMIN'],
  ['wide letters', 'Ａｄｍｉｎ'],
  ['bold letters', '𝐀𝐝𝐦𝐢𝐧'],
  ['a Turkish capital', 'ADMİN'],
  ['a dotless i', 'admın'],
  ['a joiner', 'ad\u200dmin'],
  ['a Cyrillic a', '\u0430dmin'],
  ['Greek capitals', '\u0391D\u039c\u0399\u039d'],
])('a name with %s passes for the plain one', (_what, name) => {
  expect(likenessOf(name)).toBe('admin');
});

test.each(['admin2', 'ad-min', 'ádmin', 'админ'])('%s is a name of its own', (name) => {
  expect(likenessOf(name)).not.toBe('admin');
});

test('letter case does not matter in other scripts either', () => {
  expect(likenessOf('ИВАН')).toBe(likenessOf('иван'));
  expect(likenessOf('ΝΙΚΟΣ')).toBe(likenessOf('ΝΙΚΟς'));
  expect(likenessOf('STRAẞE')).toBe('strasse');
});
