import { expect, test } from 'vitest';
import { pokebot, zephyr } from '../../samples/sampleRemotes';
import { framesIn, ownerOf, readStack } from './stack';

const shell = `${location.origin}/assets/main.js:2:9`;
const own = `${location.origin}${zephyr.baseUrl}assets/app.js:2:310`;
const other = `${location.origin}${pokebot.baseUrl}assets/app.js:1:5`;

test.each([
  ['Chrome', `TypeError: x\n    at send (${shell})\n    at async ${own}\n    at f (${other})`],
  ['Firefox', `send@${shell}\nasync*save/<@${own}\nf@${other}\n`],
  ['Safari', `send@${shell}\nforEach@[native code]\n@${own}\nf@${other}`],
])("a stack of %s's is put down to the release nearest to the throw", (_, stack) => {
  const places = readStack(stack);
  expect(ownerOf(places, [pokebot, zephyr])).toBe(zephyr);
  expect(framesIn(zephyr, places)).toEqual([{ file: 'assets/app.js', line: 2, column: 310 }]);
});

test("the shell's errors and an extension's are no release's", () => {
  const places = readStack(`Error\n    at chrome-extension://abc/content.js:1:1\n    at ${shell}`);
  expect(places).toHaveLength(2);
  expect(ownerOf(places, [zephyr])).toBeUndefined();
});
