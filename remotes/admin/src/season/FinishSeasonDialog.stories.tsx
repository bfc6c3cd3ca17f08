import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { coreAnswers } from '../samples/sampleDashboard';
import { FinishSeasonDialog } from './FinishSeasonDialog';

/** It names the season, so that a second press cannot finish the next one too. */
const meta = {
  title: 'Admin/FinishSeasonDialog',
  component: FinishSeasonDialog,
  decorators: [withHost({ user: { isAdmin: true }, api: coreAnswers })],
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
  args: { season: 2, onClose: fn() },
} satisfies Meta<typeof FinishSeasonDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
