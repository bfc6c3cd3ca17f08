import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeAnswers } from '../samples/samplePlace';
import { GalleryPage } from './GalleryPage';

/** Archived boards, each leading to its time-lapse. */
export default {
  title: 'Place/Screens/Past Boards',
  component: GalleryPage,
  decorators: [withHost({ api: placeAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof GalleryPage>;

export const Some: StoryObj = {};

export const None: StoryObj = {
  parameters: { host: { api: { 'GET /place/archives': { archives: [] } } } },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /place/archives': pending } } },
};

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /place/archives': failure(503, 'The database is away.') } } },
};
