import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { fullEvent, joinedEvent, passedEvent, sampleEvent } from '../samples/sampleEvents';
import { ALL_CAPABILITIES } from '../samples/sampleTraining';
import { EventCard } from './EventCard';

/** One event in the list. Its cover is drawn from its title: change the title to meet another creature. */
const meta = {
  title: 'Zephyr/EventCard',
  component: EventCard,
  decorators: [withHost({ capabilities: ALL_CAPABILITIES })],
  args: {
    event: sampleEvent(),
    moment: { now: new Date('2026-10-22T10:00:00Z'), timeZone: 'Europe/Amsterdam' },
  },
} satisfies Meta<typeof EventCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Joined: Story = { args: { event: joinedEvent } };

export const OnTheWaitlist: Story = { args: { event: { ...fullEvent, waitlistPosition: 2 } } };

export const ClosedToAVisitor: Story = {
  args: { event: sampleEvent({ isOpenEvent: false }) },
  parameters: { host: { user: null } },
};

export const AwaitingConfirmation: Story = {
  args: { event: passedEvent },
  parameters: { host: { user: { isMod: true } } },
};

export const LongTexts: Story = {
  args: { event: sampleEvent({ title: 'W'.repeat(100), location: 'The far room '.repeat(15) }) },
};

export const RunningOvernight: Story = {
  args: { event: sampleEvent({ date: '2026-10-21', startTime: '20:00', endTime: '14:00' }) },
};
