import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { OWN_CLUB_CAPABILITIES, ownClubAnswers } from '../samples/sampleClub';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { SchedulePage } from './SchedulePage';

/** Who trains when. The week is kept in the address, and the board can cancel any reservation. */
const meta = {
  title: 'Zephyr/Screens/Training Schedule',
  component: SchedulePage,
  decorators: [
    withHost({ capabilities: ALL_CAPABILITIES, api: trainingAnswers, path: '/?week=2026-10-26' }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SchedulePage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Board: Story = { parameters: { host: { user: { isBoard: true } } } };

export const FromThursdayOn: Story = { parameters: { host: { path: '/' } } };

export const TimedSlots: Story = {
  parameters: { host: { path: '/', capabilities: OWN_CLUB_CAPABILITIES, api: ownClubAnswers } },
};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/schedule': pending } } },
};

export const Failing: Story = {
  parameters: { host: { api: { 'GET /zephyr/schedule': failure(503, 'The database is away.') } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/schedule': offline } } },
};
