import { readFileSync } from 'node:fs';
import { rgb } from 'culori';
import { readTokens, type Theme, TOKEN_FILES } from '../../shared/ui/src/tokens/readTokens';

/** A token of the Design Tokens Format Module 2025.10. */
interface Token {
  $type: string;
  $value: unknown;
  $description?: string;
}

const THEME_FILES: Record<Theme, string> = { light: 'buizel', dark: 'pichu' };

/** `--color-on-primary` is `on-primary` in the group `color`. A name of one word has no group. */
function pathOf(name: string): string[] {
  return name.match(/^--(on-type|[a-z]+)-(.+)$/)?.slice(1) ?? [name.slice(2)];
}

function measure(css: string): { value: number; unit: string } {
  const [, value, unit = 'px'] = css.match(/^(-?[\d.]+)(px|rem|ms|s)?$/) ?? [];
  if (!value) throw new Error(`The design-token format has no unit for ${css}`);
  return { value: Number(value), unit };
}

function color(css: string): unknown {
  const parsed = rgb(css);
  if (!parsed) throw new Error(`${css} is not a colour`);
  const round = (share: number): number => Number(share.toFixed(4));
  const components = [parsed.r, parsed.g, parsed.b].map(round);
  return { colorSpace: 'srgb', components, alpha: round(parsed.alpha ?? 1), hex: css.slice(0, 7) };
}

function shadow(css: string): unknown {
  const lengths = css.split(' ');
  const reference = lengths.pop()?.replace(/^var\((.*)\)$/, '$1') ?? '';
  const [offsetX, offsetY, blur, spread = measure('0')] = lengths.map(measure);
  return { color: `{${pathOf(reference).join('.')}}`, offsetX, offsetY, blur, spread };
}

function toToken(name: string, css: string): Token {
  const [group] = pathOf(name);
  const parts = css.replace(/^[a-z-]+\((.*)\)$/, '$1').split(', ');
  if (css.startsWith('#')) return { $type: 'color', $value: color(css) };
  if (css.startsWith('clamp(')) {
    // The format has no fluid sizes.
    const $description = `The smallest size. It grows with the screen: ${css}`;
    return { $type: 'dimension', $value: measure(parts[0] ?? ''), $description };
  }
  switch (group) {
    case 'shadow':
      return { $type: 'shadow', $value: parts.map(shadow) };
    case 'font':
      return { $type: 'fontFamily', $value: parts.map((face) => face.replaceAll('"', '')) };
    case 'weight':
      return { $type: 'fontWeight', $value: Number(css) };
    case 'duration':
      return { $type: 'duration', $value: measure(css) };
    case 'ease':
      return { $type: 'cubicBezier', $value: parts.map(Number) };
    case 'z':
      return { $type: 'number', $value: Number(css) };
    default:
      return { $type: 'dimension', $value: measure(css) };
  }
}

/** A stylesheet's tokens in one theme, in the W3C design-token format. */
export function toDesignTokens(css: string, theme: Theme): Record<string, object> {
  const groups: Record<string, object> = {};
  for (const [name, value] of readTokens(css, theme)) {
    const [group = '', key] = pathOf(name);
    const token = toToken(name, value);
    groups[group] = key ? { ...groups[group], [key]: token } : token;
  }
  return groups;
}

/** The kit's tokens for design tools: one whole file for each theme. */
export function designTokenFiles(): [path: string, text: string][] {
  const css = TOKEN_FILES.map((file) => readFileSync(`shared/ui/src/tokens/${file}`, 'utf8')).join(
    '',
  );
  return (['light', 'dark'] as const).map((theme) => [
    `shared/ui/design-tokens/${THEME_FILES[theme]}.gen.tokens.json`,
    `${JSON.stringify(toDesignTokens(css, theme), null, 2)}\n`,
  ]);
}
