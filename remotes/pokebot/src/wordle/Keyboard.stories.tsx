import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { wordGuesses } from '../samples/sampleRounds';
import { Keyboard } from './Keyboard';
import { knownLetters } from './letters';

/** Shows the best that is known of each letter. Only Guess is in the tab order. */
const meta = {
  title: 'Pokebot/Keyboard',
  component: Keyboard,
  args: {
    known: knownLetters(wordGuesses('crane', 'panda')),
    canSubmit: false,
    isPending: false,
    onKey: fn(),
  },
  argTypes: { known: { control: false } },
} satisfies Meta<typeof Keyboard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typing: Story = {};

export const ReadyToGuess: Story = { args: { canSubmit: true } };
