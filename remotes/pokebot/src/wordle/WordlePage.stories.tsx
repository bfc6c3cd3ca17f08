import { failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, sampleToday } from '../samples/samplePartner';
import {
  historyOf,
  openDaily,
  openRound,
  solvedDaily,
  solvedRound,
  wordGuesses,
} from '../samples/sampleRounds';
import { WordlePage } from './WordlePage';

const solvingGuesses = wordGuesses('crane', 'panda', 'apple');

const api = {
  'GET /pokebot/wordle': openRound,
  'GET /pokebot/wordle/guesses': { prev_guesses: wordGuesses('crane', 'panda') },
  'GET /pokebot/wordle/answer': { answer: 'apple' },
  'POST /pokebot/wordle': failure(400, 'That is not in the word list.', 'unknown_guess'),
  'GET /pokebot/wordle/history': historyOf({
    correct_word: 'apple',
    all_guesses: solvingGuesses.map((one) => ({ ...one, correct: one.guess === 'apple' })),
  }),
  'GET /pokebot/today': sampleToday,
  'GET /pokebot/daily/wordle': openDaily,
  'GET /pokebot/practice/wordle': {
    id: 1,
    success: null,
    attempts: 8,
    word_guesses: [],
    pokemon_guesses: [],
  },
};

/** One round for the whole club. Type anywhere on the page, or use its keyboard. */
export default {
  title: 'Pokebot/Screens/Wordle',
  component: WordlePage,
  decorators: [withHost({ api, capabilities: ALL_CAPABILITIES })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof WordlePage>;

/** Every guess is refused here, to show the shake. */
export const YourTurn: StoryObj = {};

export const AlreadyGuessed: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/wordle': { ...openRound, already_guessed: true } } } },
};

export const Solved: StoryObj = {
  parameters: {
    host: {
      api: {
        'GET /pokebot/wordle': solvedRound,
        'GET /pokebot/wordle/guesses': { prev_guesses: solvingGuesses },
      },
    },
  },
};

export const History: StoryObj = { parameters: { host: { path: '/?view=history' } } };

export const SignedOut: StoryObj = { parameters: { host: { user: null } } };

export const Practice: StoryObj = { parameters: { host: { path: '/?view=practice' } } };

export const Daily: StoryObj = { parameters: { host: { path: '/?view=daily' } } };

export const DailySolved: StoryObj = {
  parameters: { host: { path: '/?view=daily', api: { 'GET /pokebot/daily/wordle': solvedDaily } } },
};

export const Loading: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/wordle': pending } } },
};

export const Failing: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/wordle': failure(503, 'The database is away.') } } },
};

export const Offline: StoryObj = {
  parameters: { host: { api: { 'GET /pokebot/wordle': offline } } },
};
