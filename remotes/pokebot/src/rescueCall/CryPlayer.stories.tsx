import { pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeholderCry } from '../samples/placeholderArt';
import { CryPlayer } from './CryPlayer';

/** Draws the cry's real shape, and is dark in both themes. It plays five seconds at most. */
const meta = {
  title: 'Pokebot/CryPlayer',
  component: CryPlayer,
  decorators: [
    withHost({
      api: { 'GET /pokebot/cries/sound/{name}': { success: true, sound: placeholderCry() } },
    }),
  ],
  args: { clue: { cries_number: 'mystery', clue_kind: 'call' } },
} satisfies Meta<typeof CryPlayer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /pokebot/cries/sound/{name}': pending } } },
};
