import type { CSSProperties, ReactNode } from 'react';
import { Stack } from '../layout/Stack';
import { TokenName } from './TokenName';

interface ScaleProps {
  prefix: string;
  steps: (string | number)[];
  /** The property that each step is shown on. */
  property: keyof CSSProperties;
  style?: CSSProperties;
  children?: ReactNode;
}

/** Every step of a token scale, applied to one specimen. */
export function Scale({ prefix, steps, property, style, children }: ScaleProps): ReactNode {
  return (
    <Stack>
      {steps.map((step) => (
        <Stack key={step} gap={1}>
          <TokenName token={`--${prefix}-${step}`} />
          <div style={{ ...style, [property]: `var(--${prefix}-${step})` }}>{children}</div>
        </Stack>
      ))}
    </Stack>
  );
}
