import { GAMES } from '@guildhall/rules/pokebot/rounds';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { AttemptsBar } from './AttemptsBar';

/** A segment for each attempt. It turns red for the last two. */
const meta = {
  title: 'Pokebot/AttemptsBar',
  component: AttemptsBar,
  args: { game: 'wordle', label: 'Club attempts', left: 6 },
  argTypes: {
    game: { control: 'inline-radio', options: GAMES },
    left: { control: { type: 'range', min: 0, max: 8 } },
  },
} satisfies Meta<typeof AttemptsBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plenty: Story = {};

export const LastChances: Story = { args: { left: 2 } };
