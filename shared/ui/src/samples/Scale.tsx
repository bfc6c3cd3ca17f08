import type { CSSProperties, ReactNode } from 'react';
import { Stack } from '../layout/Stack';
import { tokensLike, tokenValue } from './tokens';

interface ScaleProps {
  /** What the tokens' names start with, as `space` for `--space-4`. */
  prefix: string;
  /** The property that each step is shown on. */
  property: keyof CSSProperties;
  style?: CSSProperties;
  children?: ReactNode;
}

/** Every step of a token scale, applied to one specimen. */
export function Scale({ prefix, property, style, children }: ScaleProps): ReactNode {
  return (
    <Stack>
      {tokensLike(new RegExp(`^--${prefix}-`)).map((token) => (
        <Stack key={token} gap={1}>
          <code>
            {token} <span style={{ color: 'var(--color-text-muted)' }}>{tokenValue(token)}</span>
          </code>
          <div style={{ ...style, [property]: `var(${token})` }}>{children}</div>
        </Stack>
      ))}
    </Stack>
  );
}
