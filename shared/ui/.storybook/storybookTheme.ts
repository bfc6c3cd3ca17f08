import { create } from 'storybook/theming';
import buizel from '../design-tokens/buizel.gen.tokens.json';
import pichu from '../design-tokens/pichu.gen.tokens.json';

/** Storybook computes with its colours, so it needs their values and not CSS variables. */
function themeFrom(base: 'light' | 'dark', { color }: typeof buizel): ReturnType<typeof create> {
  return create({
    base,
    brandTitle: 'Guildhall',
    fontBase: 'Nunito, system-ui, sans-serif',
    colorSecondary: color.link.$value.hex,
    appBg: color.bg.$value.hex,
    appContentBg: color.surface.$value.hex,
    appBorderColor: color.border.$value.hex,
    barBg: color.surface.$value.hex,
    textColor: color.text.$value.hex,
    textMutedColor: color['text-muted'].$value.hex,
  });
}

export const storybookTheme = { light: themeFrom('light', buizel), dark: themeFrom('dark', pichu) };
