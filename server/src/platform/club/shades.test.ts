import { readFileSync } from 'node:fs';
import { converter, formatHex, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Shades, shadesOf } from './shades';

const kit = readFileSync(
  new URL('../../../../shared/ui/src/tokens/colors.css', import.meta.url),
  'utf8',
);
const stock = [...kit.matchAll(/--color-([\w-]+): light-dark\((#\w+), (#\w+)\)/g)];
const stockTheme = (group: number): Shades =>
  Object.fromEntries(stock.map((token) => [token[1], token[group]]));

const TONES = ['primary', 'accent', 'success', 'warning', 'danger', 'info', 'neutral'];
const SURFACES = ['bg', 'surface', 'surface-raised', 'surface-sunken'];
const BACKDROPS = [...SURFACES, ...TONES.map((tone) => `${tone}-soft`)];

/** The pairs that the kit promises, and the contrast that WCAG AA asks of each. */
const PAIRS: [fronts: string[], backs: string[], minimum: number][] = [
  [['text', 'text-muted', 'link', ...TONES.map((tone) => `${tone}-text`)], BACKDROPS, 4.5],
  [['on-primary'], ['primary'], 4.5],
  [['on-neutral'], ['neutral'], 4.5],
  [['focus'], BACKDROPS, 3],
  [['border-strong', 'primary-edge', 'danger'], SURFACES, 3],
];

function unreadable(theme: Shades): string[] {
  return PAIRS.flatMap(([fronts, backs, minimum]) =>
    fronts.flatMap((front) =>
      backs
        .filter((back) => !(wcagContrast(theme[front] ?? '', theme[back] ?? '') >= minimum))
        .map((back) => `${front} on ${back}`),
    ),
  );
}

test('any colour gives both themes WCAG AA contrast', () => {
  const channel = fc.nat(255).map((value) => value / 255);
  const color = fc
    .record({ r: channel, g: channel, b: channel })
    .map((rgb) => formatHex({ mode: 'rgb', ...rgb }));
  const extremes = [
    '#000000',
    '#ffffff',
    '#767676',
    '#777777',
    '#ff0000',
    '#00ff00',
    '#0000ff',
    '#ffff00',
  ];
  fc.assert(
    fc.property(color, (brand) => {
      const { light, dark } = shadesOf(brand);
      expect(unreadable({ ...stockTheme(2), ...light })).toEqual([]);
      expect(unreadable({ ...stockTheme(3), ...dark })).toEqual([]);
    }),
    {
      seed: 1,
      numRuns: Number(process.env.SHADE_RUNS ?? 200),
      examples: extremes.map((each) => [each]),
    },
  );
});

test("the shades are the brand's: its very colour where that shows, and otherwise its hue", () => {
  const { light, dark } = shadesOf('#1f6feb');
  const hueOf = (color = ''): number => converter('oklch')(color)?.h ?? Number.NaN;
  expect(light.primary).toBe('#1f6feb');
  for (const shade of [dark.primary, light['primary-soft'], dark['primary-text']]) {
    expect(Math.abs(hueOf(shade) - hueOf('#1f6feb'))).toBeLessThan(5);
  }
  expect(Object.keys(light).sort()).toEqual(Object.keys(dark).sort());
  expect(Object.keys(stockTheme(2))).toEqual(expect.arrayContaining(Object.keys(light)));
});
