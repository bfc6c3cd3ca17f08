import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { OWN_CLUB_CAPABILITIES, ownClubAnswers } from '../samples/sampleClub';
import { CheckInPage } from './CheckInPage';

/** Where the room's QR code leads. */
const meta = {
  title: 'Zephyr/Screens/Check In',
  component: CheckInPage,
  decorators: [
    withHost({
      capabilities: OWN_CLUB_CAPABILITIES,
      api: ownClubAnswers,
      now: '2026-10-23T15:55:00Z',
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CheckInPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const TooEarly: Story = { parameters: { host: { now: '2026-10-23T10:00:00Z' } } };

export const Nothing: Story = { parameters: { host: { now: '2026-10-24T10:00:00Z' } } };
