import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { lanParty } from '../../samples/sampleLanParty';
import { AnswersDialog } from './AnswersDialog';
import { TicketDialog } from './TicketDialog';

const meta = {
  title: 'Zephyr/Guest dialogs',
  component: AnswersDialog,
  decorators: [withHost({})],
  args: { event: lanParty, onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
} satisfies Meta<typeof AnswersDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Joining: Story = {
  args: { event: { ...lanParty, answers: undefined }, isJoining: true },
};

export const ChangingAnswers: Story = {};

export const Ticket: Story = { render: (args) => <TicketDialog {...args} /> };
