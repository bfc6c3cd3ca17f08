export type Theme = 'light' | 'dark';

/** The stylesheets that define tokens. `tones.css` only gives some of them a second name. */
export const TOKEN_FILES = ['colors.css', 'pokemonTypes.css', 'scales.css'];

/** Each token's name and its value in one theme, in the stylesheet's order. */
export function readTokens(css: string, theme: Theme): Map<string, string> {
  const declarations = [...css.matchAll(/^\s*(--[\w-]+):\s*([^;]+);/gm)];
  return new Map(
    declarations.map(([, name = '', value = '']) => {
      const [, light, dark] = value.match(/^light-dark\((\S+), (\S+)\)$/) ?? [];
      return [name, { light, dark }[theme] ?? value];
    }),
  );
}
