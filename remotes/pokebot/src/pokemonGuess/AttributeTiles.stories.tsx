import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { rightPokemon, wrongPokemon } from '../samples/sampleRounds';
import { AttributeTiles } from './AttributeTiles';
import { attributesOf } from './attributes';

/** The six hints of a guess. Arrows point towards the answer. */
export default {
  title: 'Pokebot/AttributeTiles',
  component: AttributeTiles,
} satisfies Meta<typeof AttributeTiles>;

type Story = StoryObj<typeof AttributeTiles>;

export const Wrong: Story = { args: { attributes: attributesOf(wrongPokemon) } };

export const Right: Story = { args: { attributes: attributesOf(rightPokemon) } };
