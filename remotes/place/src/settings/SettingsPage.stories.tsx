import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeAnswers } from '../samples/samplePlace';
import { SettingsPage } from './SettingsPage';

/** The admin's page: size, pace and archiving. */
export default {
  title: 'Place/Screens/Settings',
  component: SettingsPage,
  decorators: [withHost({ api: placeAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SettingsPage>;

export const Defaults: StoryObj = {};

export const Loading: StoryObj = { parameters: { host: { api: { 'GET /place': pending } } } };

export const Failed: StoryObj = {
  parameters: { host: { api: { 'GET /place': failure(503, 'The database is away.') } } },
};
