import { expect, test } from 'vitest';
import { isolate } from './text';

test.each(['Kart Cup!', 'Zoë', '東京 🎮', ''])(
  '"%s" can turn nothing, and is left alone',
  (text) => {
    expect(isolate(text)).toBe(text);
  },
);

test.each(['שלום!', 'مرحبا', '𞤀𞤣', 'Cup \u202e2'])('%j is isolated', (text) => {
  expect(isolate(text)).toBe(`\u2068${text}\u2069`);
});

test('text cannot end its own isolation', () => {
  expect(isolate('a\u2069\u202eb\u2067')).toBe('\u2068a\u202eb\u2069');
  expect(isolate(isolate('שלום'))).toBe(isolate('שלום'));
});
