import { DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import { sampleUser, withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { pcSet } from '../samples/sampleTraining';
import { ReservationDialog } from './ReservationDialog';

const monday = {
  roles: sampleUser(),
  today: '2026-10-22',
  date: '2026-10-26',
  isClosed: false,
  isOver: false,
  held: { day: 0, week: 0 },
  rules: DEFAULT_RULES,
};
const farAhead = { ...monday, roles: sampleUser({ isCaptain: true }), date: '2026-11-09' };

/** The button's label names what stands in the way, and the sentence above it is the server's own. */
const meta = {
  title: 'Zephyr/ReservationDialog',
  component: ReservationDialog,
  decorators: [withHost()],
  args: { day: monday, equipment: pcSet, onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '40rem' } } },
} satisfies Meta<typeof ReservationDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Personal: Story = {};

export const Team: Story = {
  args: { day: farAhead },
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 7 } } },
};

export const NotEnoughTokens: Story = {
  args: { day: farAhead },
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 1 } } },
};

export const AlreadyReserved: Story = { args: { day: { ...monday, held: { day: 1, week: 1 } } } };
