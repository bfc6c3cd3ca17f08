import { expect, test } from 'vitest';
import { readShellStyles, styleProblems } from './styles';

const shell = readShellStyles([
  `:root { --space-4: 1rem } [data-tone="info"] { --tone: blue } .nav-a1b2c3 { --private: 0 }
   @font-face { font-family: Nunito }`,
]);

function inRelease(text: string, scripts: string[] = []): string[] {
  const sheets = [{ path: 'app.css', text }];
  return styleProblems({ remote: 'polls', sheets, scripts, isBuilt: true }, shell);
}

function inSource(text: string, isModule = true): string[] {
  const sheets = [{ path: 'src/Page.css', text, isModule }];
  return styleProblems({ remote: 'polls', sheets, scripts: [], isBuilt: false }, shell);
}

test.each([
  '.card-Xy_9-z button, nav .card-Xy_9-z > svg { gap: var(--space-4); color: var(--tone) }',
  '.polls-list li + li { margin: 0 }',
  ':is(.a-111111, .b-222222):checked { margin: 0 }',
  '.a-111111 { & > li { margin: 0 } p { margin: 0 } [data-theme=dark] & { margin: 0 } }',
  '@layer ui { @media (width > 1px) { .a-111111 { --own: 1; order: var(--own) } } }',
  '@scope (.a-111111) to (.b-222222) { img, :scope { margin: 0 } }',
  '@keyframes spin-ck1qRm { to { rotate: 1turn } 50% { rotate: 0 } }',
  '@font-face { font-family: Pixel }',
  '.a-111111 { inset: var(--optional, 0) }',
  ':root:has(.bar-8GG7IV) { scroll-padding-bottom: 11rem }',
])('a release may hold %s', (css) => {
  expect(inRelease(css)).toEqual([]);
});

test.each([
  ['button { color: red }', 'the selector "button" is global'],
  ['.a-111111, * { margin: 0 }', '"*" is global'],
  ['@media print { @layer ui { h1 { margin: 0 } } }', '"h1" is global'],
  [':root { --space-4: 0 }', '":root" is global'],
  ['.card { margin: 0 }', '".card" is global'],
  ['.nav-a1b2c3 { margin: 0 }', '".nav-a1b2c3" is global'],
  ['.react-aria-Button { margin: 0 }', '".react-aria-Button" is global'],
  ['a:not(.a-111111) { margin: 0 }', '"a:not(.a-111111)" is global'],
  [':is(.a-111111, a) { margin: 0 }', '":is(.a-111111, a)" is global'],
  ['body:has(.a-111111) a { margin: 0 }', '"body:has(.a-111111) a" is global'],
  [':root:has(.a-111111) { color: red }', '":root:has(.a-111111)" is global'],
  ['.a-111111 { body:has(&) { margin: 0 } }', '"body:has(&)" is global'],
  ['@scope (main) { img { margin: 0 } }', '"img" is global'],
  ['@keyframes spin { to { rotate: 1turn } }', '"@keyframes spin" applies to the whole page'],
  ['@page { margin: 0 }', '"@page" applies to the whole page'],
  ['@font-face { font-family: "nunito" }', 'would replace the club\'s font "nunito"'],
  ['@property --space-4 { inherits: false }', 'would change the token --space-4'],
  ['.a-111111 { gap: var(--space-7) }', '--space-7 is not a design token'],
  ['.a-111111 { gap: var(--optional, var(--private)) }', '--private is not a design token'],
  ['.a-111111 { color: red', 'cannot be read as CSS: Unclosed block'],
])('a release may not hold %s', (css, reason) => {
  expect(inRelease(css)).toEqual([expect.stringContaining(reason)]);
});

test('a property that a script sets is known, and one that it only reads is not', () => {
  const css = '.a-111111 { order: var(--place) }';
  expect(inRelease(css, ['style:{"--place":1}'])).toEqual([]);
  expect(inRelease(css, ['order:"var(--place)"'])).toHaveLength(1);
});

test("in source, only a module's local classes anchor, and a refusal names its line", () => {
  expect(inSource('.card :global(.lucide) {}\n@keyframes spin {}')).toEqual([]);
  expect(inSource('.card {}\n:global(.card) {}\n:global .card {}')).toEqual([
    expect.stringContaining('src/Page.css:2: the selector ":global(.card)"'),
    expect.stringContaining('src/Page.css:3: the selector ":global .card"'),
  ]);
  expect(inSource('.my-button {}\n.polls-button {}', false)).toEqual([
    expect.stringContaining('src/Page.css:1: the selector ".my-button"'),
  ]);
});

test('a long list of faults is cut short', () => {
  const css = Array.from({ length: 25 }, (_, index) => `#id${index} {}`).join('');
  expect(inRelease(css).slice(20)).toEqual(['And 5 more in its CSS.']);
});
