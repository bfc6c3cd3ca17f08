import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { dashboardAnswers, sampleOverview } from '../samples/samplePartner';
import { LevelUpDialog } from './LevelUpDialog';

/** Celebrates the levels gained since the last visit, once. */
const meta = {
  title: 'Pokebot/LevelUpDialog',
  component: LevelUpDialog,
  decorators: [withHost({ api: dashboardAnswers })],
  args: { levelUp: { from: 10, to: 12 }, overview: sampleOverview },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
} satisfies Meta<typeof LevelUpDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TwoLevels: Story = {};
