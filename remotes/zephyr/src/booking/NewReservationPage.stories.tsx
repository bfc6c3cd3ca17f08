import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { NewReservationPage } from './NewReservationPage';

const meta = {
  title: 'Zephyr/Screens/New Reservation',
  component: NewReservationPage,
  decorators: [withHost({ capabilities: ALL_CAPABILITIES, api: trainingAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NewReservationPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NoDateYet: Story = {};

export const DatePicked: Story = { parameters: { host: { path: '/?date=2026-10-26' } } };
