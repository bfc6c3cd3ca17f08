import { offline, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { OWN_CLUB_CAPABILITIES, ownClubAnswers } from '../samples/sampleClub';
import { TeamsPage } from './TeamsPage';

/** One's own teams. The board sees them all, and grants weekly slots. */
const meta = {
  title: 'Zephyr/Screens/Teams',
  component: TeamsPage,
  decorators: [withHost({ capabilities: OWN_CLUB_CAPABILITIES, api: ownClubAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof TeamsPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Teammate: Story = {};

export const Board: Story = { parameters: { host: { user: { isBoard: true } } } };

export const Empty: Story = {
  parameters: { host: { api: { 'GET /zephyr/teams': { teams: [] } } } },
};

export const Offline: Story = { parameters: { host: { api: { 'GET /zephyr/teams': offline } } } };
