import { wcagContrast } from 'culori';
import type { ReactNode } from 'react';
import { Grid } from '../layout/Grid';
import { Stack } from '../layout/Stack';
import type { Theme } from '../tokens/readTokens';
import styles from './foundations.module.css';
import { THEME_NAMES, tokensLike, tokenValue } from './tokens';

/** Rounded down, as WCAG asks: 4.49 is not 4.5. */
function contrast(front: string, back: string, theme: Theme): string {
  const ratio = wcagContrast(tokenValue(front, theme), tokenValue(back, theme));
  return (Math.floor(ratio * 10) / 10).toFixed(1);
}

function Chip({ token, theme }: { token: string; theme: Theme }): ReactNode {
  const [ink] = tokensLike(new RegExp(`^${token.replace(/^--(color-)?/, '--$1on-')}$`));
  return (
    <Stack gap={1} data-theme={theme} className={styles.themed}>
      <div
        className={styles.chip}
        style={{ background: `var(${token})`, color: ink && `var(${ink})` }}
      >
        {ink && `${contrast(ink, token, theme)}:1`}
      </div>
      <code>{tokenValue(token, theme)}</code>
    </Stack>
  );
}

/** Colour tokens in Buizel and in Pichu. A fill shows the contrast of its own text colour. */
export function Swatches({ like }: { like: RegExp }): ReactNode {
  return (
    <Grid min="13rem" keepColumns>
      {tokensLike(like).map((token) => (
        <Stack key={token} gap={1}>
          <code>{token}</code>
          <div className={styles.frame}>
            <Chip token={token} theme="light" />
            <Chip token={token} theme="dark" />
          </div>
        </Stack>
      ))}
    </Grid>
  );
}

function shortName(token: string): string {
  return token.replace('--color-', '');
}

/** Every text colour, written on every surface and wash as its contrast there. */
export function ContrastMatrix({ theme }: { theme: Theme }): ReactNode {
  const backdrops = tokensLike(/^--color-(bg|surface.*|.*-soft)$/);
  const name = `Contrast in ${THEME_NAMES[theme]}`;
  return (
    <section
      data-theme={theme}
      className={`${styles.themed} ${styles.matrix}`}
      aria-label={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
      tabIndex={0}
    >
      <table>
        <caption>{name}</caption>
        <thead>
          <tr>
            <th scope="col">Text</th>
            {backdrops.map((back) => (
              <th key={back} scope="col">
                {shortName(back)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tokensLike(/^--color-(text.*|link|.*-text)$/).map((front) => (
            <tr key={front}>
              <th scope="row">{shortName(front)}</th>
              {backdrops.map((back) => (
                <td key={back} style={{ color: `var(${front})`, background: `var(${back})` }}>
                  {contrast(front, back, theme)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
