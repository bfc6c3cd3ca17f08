import { expect, test } from 'vitest';
import { scrub, scrubStrictly, wordsIn } from './scrub';

test.each([
  ['Failed to fetch https://club.example/user/7?token=abc', 'Failed to fetch …'],
  ['No account for "gold@club.example"', 'No account for "…"'],
  ['Call +31 6 1234 5678', 'Call +…'],
  [
    'Minified React error #310; visit https://react.dev/errors/310',
    'Minified React error #310; visit …',
  ],
  ['Red\u001b[m\ntext', 'Red [m text'],
])('%j is scrubbed to %j', (message, scrubbed) => {
  expect(scrub(message)).toBe(scrubbed);
});

test("only words of the release's code and of browsers are kept", () => {
  const words = wordsIn('throw Error("No seat for " + poll.title)');
  expect(scrubStrictly('RangeError: No seat for Marigold Ōta', words)).toBe(
    'RangeError: No seat for …',
  );
  const common = "TypeError: Cannot read properties of undefined (reading 'title')";
  expect(scrubStrictly(common, words)).toBe(common);
});
