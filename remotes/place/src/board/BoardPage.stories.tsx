import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeAnswers, sampleState } from '../samples/samplePlace';
import { BoardPage } from './BoardPage';

/** The shared canvas, the palette and the allowance. */
export default {
  title: 'Place/Screens/Board',
  component: BoardPage,
  decorators: [withHost({ api: placeAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BoardPage>;

export const Open: StoryObj = {};

export const LinkedSpot: StoryObj = { parameters: { host: { route: '/place?x=16&y=16' } } };

function spent(): typeof sampleState {
  const next = new Date(Date.now() + 42_000);
  return { ...sampleState, pixels_left: 0, next_pixel_at: next.toISOString() };
}

export const NoPixelsLeft: StoryObj = { parameters: { host: { api: { 'GET /place': spent } } } };

export const Frozen: StoryObj = {
  parameters: { host: { api: { 'GET /place': { ...sampleState, frozen: true } } } },
};

export const Moderator: StoryObj = {
  parameters: { host: { user: { isMod: true }, route: '/place?x=16&y=16' } },
};

export const OutsideTheServer: StoryObj = { parameters: { host: { user: { inGuild: false } } } };

export const Loading: StoryObj = { parameters: { host: { api: { 'GET /place/board': pending } } } };

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /place/board': failure(503, 'The database is away.') } } },
};
