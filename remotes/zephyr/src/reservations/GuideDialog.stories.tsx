import { sampleUser } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { GuideDialog } from './GuideDialog';

/** The club's rules for one role. Its numbers come from the rules themselves. */
const meta = {
  title: 'Zephyr/GuideDialog',
  component: GuideDialog,
  args: { roles: sampleUser(), onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '42rem' } } },
} satisfies Meta<typeof GuideDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Captain: Story = { args: { roles: sampleUser({ isCaptain: true }) } };
