import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleEvents } from '../samples/sampleEvents';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { DashboardPage } from './DashboardPage';

const meta = {
  title: 'Zephyr/Screens/Dashboard',
  component: DashboardPage,
  decorators: [
    withHost({
      capabilities: ALL_CAPABILITIES,
      api: { ...trainingAnswers, 'GET /zephyr/events': sampleEvents },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;

export default meta;
type Story = StoryObj<typeof meta>;

/** From Thursday on, next week shows too. */
export const MemberOnThursday: Story = {};

export const CaptainOnMonday: Story = {
  parameters: {
    host: { now: '2026-10-26T10:00:00Z', user: { isCaptain: true, equipmentTokens: 6 } },
  },
};
