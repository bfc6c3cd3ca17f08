import { POKEMON_TYPES } from '@guildhall/rules/pokebot/pokemonTypes';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { TypeIcon } from './TypeIcon';

/** Tells the types apart without colour. It takes the size and colour of its text. */
const meta = {
  title: 'Display/TypeIcon',
  component: TypeIcon,
  args: { type: 'water' },
  argTypes: { type: { control: 'select', options: POKEMON_TYPES } },
} satisfies Meta<typeof TypeIcon>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const AllTypes: Story = {
  render: () => (
    <Cluster gap={4}>
      {POKEMON_TYPES.map((type) => (
        <span key={type}>
          <TypeIcon type={type} /> {type}
        </span>
      ))}
    </Cluster>
  ),
};
