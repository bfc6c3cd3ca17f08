import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleOffers } from '../samples/samplePartner';
import { ChoosePage } from './ChoosePage';

const api = {
  'GET /pokebot/choose': { pokebot_options: sampleOffers },
  'GET /pokebot/reroll': { rerolls: 1 },
};

/** Where the guard sends someone who has no partner. */
export default {
  title: 'Pokebot/Screens/Choose',
  component: ChoosePage,
  decorators: [withHost({ api })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ChoosePage>;

export const ThreeOffers: StoryObj = {};

export const RerollUsed: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/reroll': { rerolls: 0 } } } },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/choose': pending } } },
};

export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/choose': offline } } },
};
