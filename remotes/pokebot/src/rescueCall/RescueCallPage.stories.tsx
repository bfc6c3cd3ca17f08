import { type CannedAnswers, failure, offline, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Schemas } from '../api/api';
import { placeholderCry } from '../samples/placeholderArt';
import { ALL_CAPABILITIES, sampleToday } from '../samples/samplePartner';
import {
  historyOf,
  openRound,
  pokemonAnswer,
  pokemons,
  rightPokemon,
  solvedRound,
  wrongPokemon,
} from '../samples/sampleRounds';
import { RescueCallPage } from './RescueCallPage';

function round(state: Schemas['WordleGame'], guesses: Schemas['PokemonGuess'][]): CannedAnswers {
  return {
    'GET /pokebot/today': sampleToday,
    'GET /pokebot/cries': { ...state, pokemons, cries_number: 'mystery' },
    'GET /pokebot/names': { pokemons },
    'GET /pokebot/cries/guesses': { prev_guesses: guesses },
  };
}

const api = {
  ...round({ ...openRound, attempts: 9 }, [wrongPokemon]),
  'POST /pokebot/cries/query': { sprite: pokemonAnswer.sprite },
  'GET /pokebot/cries/sound/{name}': { success: true, sound: placeholderCry() },
  'GET /pokebot/cries/history': historyOf({
    cries_number: 'mystery',
    correct_pokemon_name: pokemonAnswer.name,
    correct_pokemon_dex: pokemonAnswer.dex,
    correct_pokemon_sprite: pokemonAnswer.sprite,
    all_guesses: [rightPokemon, wrongPokemon].map((guess) => ({
      username: guess.username,
      guess: guess.guess_name,
      guess_sprite: guess.guess_sprite,
      correct: guess === rightPokemon,
      hints: { type1_match: guess.type1, generation_match: guess.generation, dex_hint: guess.dex },
    })),
  }),
};

/** The clue is a cry. Each guess can be played too, to compare. */
export default {
  title: 'Pokebot/Screens/Rescue Call',
  component: RescueCallPage,
  decorators: [withHost({ api, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof RescueCallPage>;

export const YourTurn: StoryObj = {};

export const Solved: StoryObj = {
  parameters: {
    host: { api: round({ ...solvedRound, attempts: 8 }, [rightPokemon, wrongPokemon]) },
  },
};

export const History: StoryObj = { parameters: { host: { path: '/?view=history' } } };

export const SoundUnavailable: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/cries/sound/{name}': offline } } },
};

export const Failing: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/cries': failure(503, 'The database is away.') } } },
};
