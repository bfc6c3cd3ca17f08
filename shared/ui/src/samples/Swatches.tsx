import type { ReactNode } from 'react';
import { Grid } from '../layout/Grid';
import { Stack } from '../layout/Stack';

/** A row of colour tokens, each with its name. */
export function Swatches({ tokens }: { tokens: string[] }): ReactNode {
  const chip = {
    height: '3.5rem',
    border: 'var(--border) solid var(--color-border)',
    borderRadius: 'var(--radius-md)',
  };
  return (
    <Grid min="12rem" keepColumns>
      {tokens.map((token) => (
        <Stack key={token} gap={1}>
          <div style={{ ...chip, background: `var(${token})` }} />
          <code>{token}</code>
        </Stack>
      ))}
    </Grid>
  );
}
