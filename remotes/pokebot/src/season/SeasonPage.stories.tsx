import { failure, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { sampleOffers, sampleOverview } from '../samples/samplePartner';
import { SeasonPage } from './SeasonPage';

function at(step: Partial<Schemas['SeasonChoice']>): StoryObj['parameters'] {
  const choice: Schemas['SeasonChoice'] = {
    needs_season_update: true,
    current_season: 3,
    current_pokemon: {
      ...sampleOverview.pokemon,
      is_shiny: false,
      sprite_front_default: sampleOverview.pokemon_sprite,
      sprite_front_shiny_default: sampleOverview.pokemon_sprite,
    },
    new_options: [],
    has_decided_new: false,
    rerolls: 1,
    ...step,
  };
  return { host: { api: { 'GET /pokebot/season/choose': choice } } };
}

/** Where the guard sends everyone once, after a season is finished. */
export default {
  title: 'Pokebot/Screens/Season update',
  component: SeasonPage,
  decorators: [withHost()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SeasonPage>;

export const KeepOrChange: StoryObj = { parameters: at({}) };

export const NewOptions: StoryObj = {
  parameters: at({ has_decided_new: true, new_options: sampleOffers }),
};

export const NoOptionsYet: StoryObj = { parameters: at({ has_decided_new: true }) };

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/season/choose': pending } } },
};

export const Failing: StoryObj = {
  parameters: {
    host: { api: { 'GET /pokebot/season/choose': failure(503, 'The database is away.') } },
  },
};
