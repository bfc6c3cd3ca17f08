import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleLeaderboard } from '../samples/sampleLeaderboard';
import { Podium } from './Podium';

/** The first three of the entries, on their steps. */
const meta = {
  title: 'Pokebot/Podium',
  component: Podium,
  args: { entries: sampleLeaderboard },
} satisfies Meta<typeof Podium>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TopThree: Story = {};

export const OnlyOne: Story = { args: { entries: sampleLeaderboard.slice(0, 1) } };
