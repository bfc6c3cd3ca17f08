import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Scale } from '../samples/Scale';

/** Things look like game pieces: round corners, a 2 px outline and a solid edge beneath. */
const meta = { title: 'Foundations/Spacing and shape' } satisfies Meta;

export default meta;

const piece = {
  width: '9rem',
  height: '4rem',
  border: 'var(--border) solid var(--color-border)',
  borderRadius: 'var(--radius-lg)',
  background: 'var(--color-surface)',
};

/** The number counts steps of 4 px. */
export const Spacing: StoryObj = {
  render: () => (
    <Scale
      prefix="space"
      property="width"
      style={{ height: '1rem', background: 'var(--color-primary)' }}
    />
  ),
};

export const Radii: StoryObj = {
  render: () => <Scale prefix="radius" property="borderRadius" style={piece} />,
};

export const Shadows: StoryObj = {
  render: () => <Scale prefix="shadow" property="boxShadow" style={piece} />,
};
