import { failure, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { placeholderAvatar, placeholderSprite } from '../samples/placeholderArt';
import { ALL_CAPABILITIES, sampleSeason } from '../samples/samplePartner';
import { LeaderboardPage } from './LeaderboardPage';

const PLAYERS = ['captain', 'board', 'moderator_with_a_very_long_name', 'member', 'newcomer'];

const leaderboard: Schemas['LeaderboardEntry'][] = PLAYERS.map((username, index) => ({
  username,
  owner_id: index + 1,
  owned: username === 'member',
  pokemon_name: 'Eevee',
  pokemon_avatar: placeholderAvatar(index * 70),
  sprite: placeholderSprite(index * 70),
  is_shiny: index === 1,
  level: (5 - index) * 4,
  wins: 12 - index * 3,
  guesses: 60 - index * 11,
  losses: index,
  experience: ((5 - index) * 4) ** 3,
}));

const pastSeason: Schemas['PastSeason'] = {
  season: 1,
  name: 'Pre-Season',
  finished_at: '2026-10-01T18:00:00Z',
  winners: leaderboard
    .slice(0, 3)
    .map((entry, index) => ({ ...entry, rank: index + 1, nick_name: null })),
};

const api = {
  'GET /pokebot/leaderboard': { leaderboard },
  'GET /pokebot/season/info': sampleSeason,
  'GET /pokebot/season/winners': { seasons: [pastSeason] },
};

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
