import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleSeason } from '../samples/samplePartner';
import { SeasonBanner } from './SeasonBanner';

/** The season and its countdown. It shows nothing when the season cannot be fetched. */
const meta = {
  title: 'Pokebot/SeasonBanner',
  component: SeasonBanner,
  decorators: [withHost({ api: { 'GET /pokebot/season/info': sampleSeason } })],
} satisfies Meta<typeof SeasonBanner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const CountingDown: Story = {};

export const LastDay: Story = {
  parameters: {
    host: {
      api: { 'GET /pokebot/season/info': { ...sampleSeason, season_ends_on: '2026-10-22' } },
    },
  },
};

export const NoEndDate: Story = {
  parameters: {
    host: { api: { 'GET /pokebot/season/info': { ...sampleSeason, season_ends_on: null } } },
  },
};

export const UpdateAvailable: Story = {
  parameters: {
    host: { api: { 'GET /pokebot/season/info': { ...sampleSeason, needs_update: true } } },
  },
};
