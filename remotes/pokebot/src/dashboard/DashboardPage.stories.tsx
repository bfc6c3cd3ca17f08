import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import {
  ALL_CAPABILITIES,
  dashboardAnswers,
  sampleEvolution,
  sampleSeason,
  sampleToday,
} from '../samples/samplePartner';
import { DashboardPage } from './DashboardPage';

/** The partner, today's games and training. It stays open while a season's update is due. */
export default {
  title: 'Pokebot/Screens/Dashboard',
  component: DashboardPage,
  decorators: [withHost({ api: dashboardAnswers, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DashboardPage>;

export const MidSeason: StoryObj = {};

export const UpdateAvailable: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/season/info': { ...sampleSeason, needs_update: true } } },
  },
};

export const ReadyToEvolve: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/evolution': { options: [{ ...sampleEvolution, ready: true }] } } },
  },
};

const done = { ...sampleToday.cries, shared: 'guessed' };

export const AllPlayed: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/today': { wordle: done, footprint: done, cries: done } } },
  },
};

export const Loading: StoryObj = { parameters: { host: { api: { 'GET /pokebot/': pending } } } };

export const Failing: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/': failure(503, 'The database is away.') } } },
};

export const Offline: StoryObj = { parameters: { host: { api: { 'GET /pokebot/': offline } } } };
