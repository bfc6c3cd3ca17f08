import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { POKEMON_TYPES } from '@guildhall/rules/pokebot/pokemonTypes';
import { wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import { tones } from '../samples/tones';
import { readTokens, type Theme, TOKEN_FILES } from './readTokens';

type Pair = [foreground: string, background: string];

const css = TOKEN_FILES.map((file) => readFileSync(join(import.meta.dirname, file), 'utf8')).join(
  '',
);

function colorOf(token: string, theme: Theme): string {
  const color = readTokens(css, theme).get(`--${token}`) ?? '';
  if (!/^#[0-9a-f]{6}$/.test(color)) throw new Error(`--${token} is not an opaque colour`);
  return color;
}

function combine(foregrounds: string[], backgrounds: string[]): Pair[] {
  return foregrounds.flatMap((front) =>
    backgrounds.map((back): Pair => [`color-${front}`, `color-${back}`]),
  );
}

const surfaces = ['bg', 'surface', 'surface-raised', 'surface-sunken'];
const backdrops = [...surfaces, ...tones.map((tone) => `${tone}-soft`)];

describe.each<Theme>(['light', 'dark'])('in the %s theme', (theme) => {
  function below(minimum: number, pairs: Pair[]): Pair[] {
    return pairs.filter(
      ([front, back]) => wcagContrast(colorOf(front, theme), colorOf(back, theme)) < minimum,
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
