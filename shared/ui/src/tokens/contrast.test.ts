import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { POKEMON_TYPES } from '@guildhall/rules/pokebot/pokemonTypes';
import { describe, expect, test } from 'vitest';
import { tones } from '../samples/tones';

type Pair = [foreground: string, background: string];

const css = ['colors.css', 'pokemonTypes.css']
  .map((file) => readFileSync(join(import.meta.dirname, file), 'utf8'))
  .join('');

function colorOf(token: string, theme: string): string {
  const value = css.match(new RegExp(`--${token}: ([^;]+);`))?.[1];
  const [light, dark = light] = value?.match(/#[0-9a-f]{6}\b/g) ?? [];
  const color = theme === 'light' ? light : dark;
  if (!color) throw new Error(`--${token} is not an opaque colour`);
  return color;
}

function luminance(hex: string): number {
  function channel(start: number): number {
    const share = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  }
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

function contrast(first: string, second: string): number {
  const levels = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

function combine(foregrounds: string[], backgrounds: string[]): Pair[] {
  return foregrounds.flatMap((front) =>
    backgrounds.map((back): Pair => [`color-${front}`, `color-${back}`]),
  );
}

const surfaces = ['bg', 'surface', 'surface-raised', 'surface-sunken'];
const backdrops = [...surfaces, ...tones.map((tone) => `${tone}-soft`)];

test('contrast is measured as WCAG defines it', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.48);
});

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  function below(minimum: number, pairs: Pair[]): Pair[] {
    return pairs.filter(
      ([front, back]) => contrast(colorOf(front, theme), colorOf(back, theme)) < minimum,
    );
  }

  test('every text colour reads on every surface and wash', () => {
    const texts = ['text', 'text-muted', 'link', ...tones.map((tone) => `${tone}-text`)];
    expect(below(4.5, combine(texts, backdrops))).toEqual([]);
  });

  test('every fill has a text colour that reads on it', () => {
    const fills = [...tones, 'correct', 'present', 'absent'];
    expect(
      below(
        4.5,
        fills.map((fill) => [`color-on-${fill}`, `color-${fill}`]),
      ),
    ).toEqual([]);
    expect(
      below(
        4.5,
        POKEMON_TYPES.map((type) => [`on-type-${type}`, `type-${type}`]),
      ),
    ).toEqual([]);
  });

  test('focus rings and the outlines of controls stand out', () => {
    expect(below(3, combine(['focus'], backdrops))).toEqual([]);
    expect(below(3, combine(['border-strong', 'primary-edge', 'danger'], surfaces))).toEqual([]);
  });
});
