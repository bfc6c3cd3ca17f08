import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';

import { CorrectionDialog } from './CorrectionDialog';

/** The board sets a new balance, with a reason that its holder sees. */
const meta = {
  title: 'Zephyr/CorrectionDialog',
  component: CorrectionDialog,
  decorators: [withHost()],
  args: { userId: 2, balance: 3, onClose: fn() },
  argTypes: { balance: { control: { type: 'range', min: 0, max: 10 } } },
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
} satisfies Meta<typeof CorrectionDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
