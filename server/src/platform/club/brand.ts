import { brandColorProblem } from '@guildhall/rules/common/brandColor';
import { formatHex } from 'culori';
import { LRUCache } from 'lru-cache';
import { badRequest } from '../../core/http/failure';
import { shadesOf, type Themes } from './shades';

interface Brand {
  themes: Themes;
  /** The design tokens that it replaces, by their CSS names. */
  tokens: Record<string, string>;
  stylesheet: string;
}

/** Outweighs the kit's own rule. A preview opts out, to show the club without its colour. */
const SELECTOR = ':is(:root,[data-theme]):not([data-unbranded])';

function makeBrand(color: string): Brand {
  const themes = shadesOf(color);
  const tokens = Object.entries(themes.light).map(([name, light]) => [
    `--color-${name}`,
    `light-dark(${light},${themes.dark[name]})`,
  ]);
  const stylesheet = `${SELECTOR}{${tokens.map((token) => token.join(':')).join(';')}}`;
  return { themes, tokens: Object.fromEntries(tokens), stylesheet };
}

// Every page asks, and the shades take milliseconds to find.
const brands = new LRUCache<string, Brand>({ max: 50, memoMethod: makeBrand });

export function requireColor(text: string, field: string): void {
  const problem = brandColorProblem(text);
  if (problem) throw badRequest('invalid_color', `${field} ${problem}.`, field);
}

/** `color` has passed `requireColor`. */
export function brandOf(color: string): Brand {
  return brands.memo(formatHex(color) ?? color);
}
