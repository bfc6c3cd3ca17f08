import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeAnswers } from '../samples/samplePlace';
import { TimelapsePage } from './TimelapsePage';

/** Replays the board from its first pixel. */
export default {
  title: 'Place/Screens/Time-lapse',
  component: TimelapsePage,
  decorators: [withHost({ api: placeAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof TimelapsePage>;

export const Playing: StoryObj = {};

export const Empty: StoryObj = {
  parameters: { host: { api: { 'GET /place/timelapse': () => new Response(new Uint8Array()) } } },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /place/timelapse': pending } } },
};

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /place/timelapse': failure(503, 'The database is away.') } } },
};
