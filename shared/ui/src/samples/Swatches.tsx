import { type ReactNode, useCallback, useState } from 'react';
import { Grid } from '../layout/Grid';
import { Stack } from '../layout/Stack';

function toHex(rgb: string): string {
  const channels = rgb.match(/\d+/g)?.slice(0, 3) ?? [];
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

function Chip({ token, theme }: { token: string; theme: 'light' | 'dark' }): ReactNode {
  const [value, setValue] = useState('');
  const measure = useCallback((chip: HTMLElement | null) => {
    if (chip) setValue(toHex(getComputedStyle(chip).backgroundColor));
  }, []);
  const backdrop = {
    flex: 1,
    padding: 'var(--space-2)',
    background: 'var(--color-bg)',
    color: 'var(--color-text)',
  };
  const chip = {
    height: '3rem',
    border: '1px solid var(--color-border)',
    borderRadius: 'var(--radius-sm)',
  };
  return (
    <Stack gap={1} data-theme={theme} style={backdrop}>
      <div ref={measure} style={{ ...chip, background: `var(${token})` }} />
      <code>{value}</code>
    </Stack>
  );
}

/** Colour tokens, each with its name and its value in Buizel and in Pichu. */
export function Swatches({ tokens }: { tokens: string[] }): ReactNode {
  const frame = {
    display: 'flex',
    overflow: 'hidden',
    border: 'var(--border) solid var(--color-border)',
    borderRadius: 'var(--radius-md)',
  };
  return (
    <Grid min="13rem" keepColumns>
      {tokens.map((token) => (
        <Stack key={token} gap={1}>
          <code>{token}</code>
          <div style={frame}>
            <Chip token={token} theme="light" />
            <Chip token={token} theme="dark" />
          </div>
        </Stack>
      ))}
    </Grid>
  );
}
