import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { sampleLeaderboard } from '../samples/sampleLeaderboard';
import { ALL_CAPABILITIES, sampleSeason } from '../samples/samplePartner';
import { LeaderboardPage } from './LeaderboardPage';

const pastSeason: Schemas['PastSeason'] = {
  season: 1,
  name: 'Pre-Season',
  finished_at: '2026-10-01T18:00:00Z',
  winners: sampleLeaderboard
    .slice(0, 3)
    .map((entry, index) => ({ ...entry, rank: index + 1, nick_name: null })),
};

const api = {
  'GET /pokebot/leaderboard': { leaderboard: sampleLeaderboard },
  'GET /pokebot/season/info': sampleSeason,
  'GET /pokebot/season/winners': { seasons: [pastSeason] },
};

/** Ranks by this season's XP. Find Me turns to the viewer's page and row. */
export default {
  title: 'Pokebot/Screens/Leaderboard',
  component: LeaderboardPage,
  decorators: [withHost({ api, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LeaderboardPage>;

export const Ranked: StoryObj = {};

export const Empty: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/leaderboard': { leaderboard: [] } } } },
};

export const Failing: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/leaderboard': failure(503, 'The database is away.') } },
  },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/leaderboard': pending } } },
};

export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/leaderboard': offline } } },
};
