import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeholderSprite } from '../samples/placeholderArt';
import { Stage } from './Stage';

/** Wherever one Pokémon is the subject. Its first type colours the scene. */
const meta = {
  title: 'Pokebot/Stage',
  component: Stage,
  args: { sprite: placeholderSprite(25), name: 'Buizel', type: 'water' },
  argTypes: {
    type: { control: 'select', options: ['water', 'fire', 'grass', 'electric', 'ghost'] },
  },
} satisfies Meta<typeof Stage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {};

export const TypeUnknown: Story = { args: { type: undefined } };
