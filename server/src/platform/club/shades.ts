import { clampChroma, converter, formatHex, wcagContrast, wcagLuminance } from 'culori';

/** By the name of a `--color-*` token. */
export type Shades = Record<string, string>;

export interface Themes {
  light: Shades & { bg: string };
  dark: Shades & { bg: string };
}

/** WCAG's relative luminance, and an OKLCH chroma for a vivid brand. */
type Recipe = [luminance: number, chroma: number];

// Contrast depends on luminance alone. These are at least as far apart as the kit's own tokens, so
// every pair that reads there reads in any hue, the other tones' colours included.
const LIGHT = {
  bg: [0.925, 0.02],
  surface: [0.98, 0.005],
  'surface-sunken': [0.855, 0.03],
  border: [0.71, 0.045],
  'border-strong': [0.21, 0.06],
  text: [0.017, 0.04],
  'text-muted': [0.1, 0.05],
  link: [0.1, 0.16],
  'primary-soft': [0.8, 0.06],
  'primary-text': [0.1, 0.16],
  neutral: [0.1, 0.05],
  'neutral-edge': [0.04, 0.045],
  'neutral-soft': [0.815, 0.025],
  'neutral-text': [0.066, 0.05],
} satisfies Record<string, Recipe>;

const DARK = {
  bg: [0.0095, 0.015],
  surface: [0.019, 0.018],
  'surface-raised': [0.03, 0.02],
  'surface-sunken': [0.0125, 0.016],
  border: [0.046, 0.022],
  'border-strong': [0.255, 0.03],
  text: [0.92, 0.008],
  'text-muted': [0.49, 0.022],
  link: [0.58, 0.13],
  'primary-soft': [0.033, 0.05],
  'primary-text': [0.58, 0.13],
  neutral: [0.49, 0.022],
  'neutral-edge': [0.255, 0.03],
  'neutral-soft': [0.036, 0.02],
  'neutral-text': [0.68, 0.016],
} satisfies Record<string, Recipe>;

/** A duller brand than this gets duller shades, down to greys for a grey. */
const VIVID_CHROMA = 0.12;
const AA = 4.5;

const toOklch = converter('oklch');

/** The colour of this hue with that luminance, and as much of the chroma as a screen can show. */
function shadeOf(h: number | undefined, [luminance, c]: Recipe): string {
  const at = (l: number): string => formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'));
  let [low, high] = [0, 1];
  for (let step = 0; step < 10; step++) {
    const middle = (low + high) / 2;
    if (wcagLuminance(at(middle)) > luminance) high = middle;
    else low = middle;
  }
  // Rounded away from the middle, where contrast would be lost.
  return at(luminance > 0.4 ? high : low);
}

/** Both themes in a club's colour, with WCAG AA contrast whatever that colour is. */
export function shadesOf(brand: string): Themes {
  const { h, c = 0 } = toOklch(brand) ?? {};
  const own = wcagLuminance(brand);
  const tint = ([luminance, chroma]: Recipe): string =>
    shadeOf(h, [luminance, chroma * Math.min(1, c / VIVID_CHROMA)]);

  /** Buttons have the very colour, unless it would be lost against the page. */
  function fillBetween(darkest: number, lightest: number): string {
    const luminance = Math.min(Math.max(own, darkest), lightest);
    return luminance === own ? brand.toLowerCase() : shadeOf(h, [luminance, c]);
  }

  function theme(
    recipes: typeof LIGHT,
    fill: string,
    edge: (fill: number) => number,
  ): Themes['light'] {
    const luminance = wcagLuminance(fill);
    const darkEnough = Math.min(0.012, (luminance + 0.05) / AA - 0.05);
    return {
      ...Object.fromEntries(Object.entries(recipes).map(([name, recipe]) => [name, tint(recipe)])),
      bg: tint(recipes.bg),
      primary: fill,
      'on-primary': wcagContrast(fill, 'white') >= AA ? '#ffffff' : tint([darkEnough, 0.04]),
      'primary-edge': shadeOf(h, [edge(luminance), c]),
    };
  }

  const light = theme(LIGHT, fillBetween(0, 0.7), (fill) => Math.min(0.18, fill * 0.45));
  const dark = theme(DARK, fillBetween(0.33, 1), (fill) => Math.max(0.2, fill * 0.45));
  return {
    light: {
      ...light,
      'surface-raised': '#ffffff',
      shadow: `${light.text}2b`,
      backdrop: `${light.text}8c`,
    },
    dark: { ...dark, shadow: '#00000073', backdrop: '#09090bb8' },
  };
}
