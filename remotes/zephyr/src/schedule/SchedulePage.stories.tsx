import { pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { SchedulePage } from './SchedulePage';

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

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/schedule': pending } } },
};
