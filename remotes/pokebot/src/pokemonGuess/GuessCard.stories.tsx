import { Stack } from '@guildhall/ui';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { rightPokemon, wrongPokemon } from '../samples/sampleRounds';
import { GuessCard } from './GuessCard';

/** An item in a round's list. With `isFresh` its tiles turn over one by one. */
const meta = {
  title: 'Pokebot/GuessCard',
  component: GuessCard,
  decorators: [
    (Story) => (
      <Stack as="ol">
        <Story />
      </Stack>
    ),
  ],
  args: { guess: wrongPokemon, isFresh: false },
} satisfies Meta<typeof GuessCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Wrong: Story = {};

export const OwnAndRight: Story = {
  args: { guess: { ...rightPokemon, is_mine: true }, isFresh: true },
};
