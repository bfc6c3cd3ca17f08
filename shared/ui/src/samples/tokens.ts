import colors from '../tokens/colors.css?raw';
import pokemonTypes from '../tokens/pokemonTypes.css?raw';
import { readTokens, type Theme } from '../tokens/readTokens';
import scales from '../tokens/scales.css?raw';

const css = colors + pokemonTypes + scales;
const TOKENS = { light: readTokens(css, 'light'), dark: readTokens(css, 'dark') };

export const THEME_NAMES: Record<Theme, string> = { light: 'Buizel', dark: 'Pichu' };

/** Read from the stylesheets, so a new token shows without a change to its story. */
export function tokensLike(pattern: RegExp): string[] {
  return [...TOKENS.light.keys()].filter((name) => pattern.test(name));
}

export function tokenValue(name: string, theme: Theme = 'light'): string {
  const value = TOKENS[theme].get(name);
  if (!value) throw new Error(`There is no token ${name}`);
  return value;
}
