import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Turn } from '../rounds/gameRules';
import { pokemonAnswer, pokemons } from '../samples/sampleRounds';
import { GuessForm } from './GuessForm';

const turn: Turn = {
  submit: fn(),
  clearRefusal: fn(),
  unsent: '',
  isPending: false,
  isShaking: false,
  refusal: null,
};

/** Type `pi` for suggestions. They open above the field, clear of a phone's keyboard. */
const meta = {
  title: 'Pokebot/GuessForm',
  component: GuessForm,
  decorators: [
    (Story) => (
      <div style={{ paddingTop: '10rem' }}>
        <Story />
      </div>
    ),
    withHost({ api: { 'POST /pokebot/cries/query': { sprite: pokemonAnswer.sprite } } }),
  ],
  args: { game: 'cries', pokemons, turn },
} satisfies Meta<typeof GuessForm>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Guessing: Story = { args: { turn: { ...turn, isPending: true } } };

export const Refused: Story = {
  args: { turn: { ...turn, refusal: 'Pidgey has been tried already.' } },
};
