import { type CannedAnswers, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { placeholderFootprint } from '../samples/placeholderArt';
import { ALL_CAPABILITIES, sampleToday } from '../samples/samplePartner';
import {
  historyOf,
  openRound,
  pokemonAnswer,
  pokemons,
  roundDetails,
  wrongPokemon,
} from '../samples/sampleRounds';
import { SentryDutyPage } from './SentryDutyPage';

function round(state: Schemas['WordleGame'], guesses: Schemas['PokemonGuess'][]): CannedAnswers {
  return {
    'GET /pokebot/today': sampleToday,
    'GET /pokebot/footprint': () => ({ ...state, pokemons, footprint_img: placeholderFootprint() }),
    'GET /pokebot/names': { pokemons },
    'GET /pokebot/footprint/guesses': { prev_guesses: guesses, round_id: state.round?.id },
  };
}

const api = {
  ...round({ ...openRound, attempts: 10 }, []),
  'POST /pokebot/footprint/query': { sprite: pokemonAnswer.sprite },
  'GET /pokebot/footprint/history': historyOf(),
};

const failedRound = {
  ...openRound,
  success: false,
  attempts: 0,
  round: { ...roundDetails, answer: pokemonAnswer },
};

/** The clue is a footprint, or a shadow where the club has no footprints. */
export default {
  title: 'Pokebot/Screens/Sentry Duty',
  component: SentryDutyPage,
  decorators: [withHost({ api, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SentryDutyPage>;

export const FirstToGuess: StoryObj = {};

export const Failed: StoryObj = {
  parameters: { host: { api: round(failedRound, [wrongPokemon]) } },
};

export const OutsideTheDiscordServer: StoryObj = {
  parameters: { host: { user: { inGuild: false } } },
};

export const NoHistory: StoryObj = { parameters: { host: { path: '/?view=history' } } };

export const AlreadyGuessed: StoryObj = {
  parameters: {
    host: { api: round({ ...openRound, attempts: 9, already_guessed: true }, [wrongPokemon]) },
  },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/footprint': pending } } },
};

export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/footprint': offline } } },
};
