import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { TrainingPass } from './TrainingPass';

/** Stands beside the reservations. Its token history and calendar feed show where the server has them. */
const meta = {
  title: 'Zephyr/TrainingPass',
  component: TrainingPass,
  decorators: [withHost({ capabilities: ALL_CAPABILITIES, api: trainingAnswers })],
  args: { today: '2026-10-22' },
} satisfies Meta<typeof TrainingPass>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Captain: Story = {
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 6 } } },
};

export const WithoutARole: Story = { parameters: { host: { user: { isMember: false } } } };
