import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import {
  ALL_CAPABILITIES,
  dashboardAnswers,
  sampleOverview,
  sampleSeason,
} from '../samples/samplePartner';
import { DashboardPage } from './DashboardPage';

export default {
  title: 'Pokebot/Screens/Dashboard',
  component: DashboardPage,
  decorators: [withHost({ api: dashboardAnswers, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;

export const MidSeason: StoryObj = {};

export const LevelUp: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/': { ...sampleOverview, level_up: { from: 10, to: 12 } } } },
  },
  tags: ['!autodocs'],
};

export const UpdateAvailable: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/season/info': { ...sampleSeason, needs_update: true } } },
  },
};
