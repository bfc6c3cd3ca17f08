import type { CSSProperties, ReactElement } from 'react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { Stack } from '../layout/Stack';
import { Controlled } from '../samples/Controlled';
import { Scale } from '../samples/Scale';

/** Motion answers a press or rewards play. Under `prefers-reduced-motion` it takes no time. */
const meta = { title: 'Foundations/Motion' } satisfies Meta;

export default meta;

const piece = {
  width: '2.5rem',
  height: '2.5rem',
  borderRadius: 'var(--radius-md)',
  background: 'var(--color-primary)',
  transitionProperty: 'translate',
  transitionDuration: 'var(--duration-slow)',
};

function race(prefix: string, property: keyof CSSProperties): ReactElement {
  return (
    <Controlled initial={false}>
      {(isMoved, setMoved) => (
        <Stack align="start">
          <Scale
            prefix={prefix}
            property={property}
            style={{ ...piece, translate: isMoved ? '12rem' : 0 }}
          />
          <Button onClick={() => setMoved(!isMoved)}>Move</Button>
        </Stack>
      )}
    </Controlled>
  );
}

export const Durations: StoryObj = {
  render: () => race('duration', 'transitionDuration'),
};

/** `bounce` is for things that arrive, and `out` for all else. */
export const Easings: StoryObj = {
  render: () => race('ease', 'transitionTimingFunction'),
};
