import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { passedEvent } from '../../samples/sampleEvents';
import { ALL_CAPABILITIES } from '../../samples/sampleTraining';
import { ConfirmEventDialog } from './ConfirmEventDialog';

/** A moderator strikes off those who stayed away and adds walk-ins, then hands out the XP. */
const meta = {
  title: 'Zephyr/ConfirmEventDialog',
  component: ConfirmEventDialog,
  decorators: [withHost({ user: { isMod: true }, capabilities: ALL_CAPABILITIES })],
  args: { event: passedEvent, onDone: fn(), onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '38rem' } } },
} satisfies Meta<typeof ConfirmEventDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const RollCall: Story = {};

export const NobodyCame: Story = {
  args: { event: { ...passedEvent, attendeesCount: 0, attendee_users: [] } },
};
