import { POKEMON_TYPES } from '@guildhall/rules/pokebot/pokemonTypes';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { TypeBadge } from './TypeBadge';

/** A Pokémon type with its colour and symbol. `TypeIcon` is the symbol alone. */
const meta = {
  title: 'Display/TypeBadge',
  component: TypeBadge,
  args: { type: 'water' },
} satisfies Meta<typeof TypeBadge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const AllTypes: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {POKEMON_TYPES.map((type) => (
        <TypeBadge {...args} key={type} type={type} />
      ))}
    </Cluster>
  ),
};
