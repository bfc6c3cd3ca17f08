import { wordFeedback } from '@guildhall/rules/pokebot/wordle';
import type { Schemas } from '../api/api';
import { placeholderSprite } from './placeholderArt';

const PLAYERS = ['captain', 'moderator', 'board', 'newcomer'];

/** An open round, with only the core API's fields. */
export const openRound: Schemas['WordleGame'] = {
  success: null,
  attempts: 6,
  solved_at: null,
  already_guessed: false,
  user_pokemon: { sprite: placeholderSprite(25) },
  total_games_generated_today: 1,
};

export const solvedRound: Schemas['WordleGame'] = {
  ...openRound,
  success: true,
  attempts: 5,
  solved_at: '2026-10-22T09:40:00Z',
};

export const roundDetails: Schemas['RoundDetails'] = {
  id: 7,
  number: 42,
  streak: { current: 3, best: 3, played_today: false },
};

/** Guesses at APPLE, given oldest first and returned as the API lists them. */
export function wordGuesses(...words: string[]): Schemas['WordGuess'][] {
  const guesses = words.map((guess, index) => ({
    id: index + 1,
    guess,
    feedback: wordFeedback('apple', guess),
    username: PLAYERS[index] ?? 'regular',
    sprite: placeholderSprite(100 + index * 70),
  }));
  return guesses.toReversed();
}

export const openDaily: Schemas['DailyRound'] = {
  id: 3,
  number: 12,
  success: null,
  attempts: 8,
  word_guesses: [],
  pokemon_guesses: [],
  streak: { current: 4, best: 4, played_today: false },
  ends_at: '2026-10-22T22:00:00Z',
};

export const solvedDaily: Schemas['DailyRound'] = {
  ...openDaily,
  success: true,
  attempts: 5,
  word_guesses: wordGuesses('crane', 'panda', 'apple').map((one) => ({ ...one, is_mine: true })),
  streak: { current: 5, best: 5, played_today: true },
  answer: { name: 'apple' },
  results: {
    solved_in: [0, 1, 4, 7, 3, 2, 0, 1],
    failed: 1,
    best: [
      { username: 'captain', guesses: 2, is_mine: false },
      { username: 'member', guesses: 3, is_mine: true },
    ],
  },
};

export const wrongPokemon: Schemas['PokemonGuess'] = {
  id: 1,
  username: 'captain',
  sprite: placeholderSprite(200),
  guess_name: 'Bulbasaur',
  guess_sprite: placeholderSprite(120),
  guess_generation: 1,
  guess_type1: 'grass',
  guess_type2: 'poison',
  guess_height: 0.7,
  guess_weight: 6.9,
  guess_dex: 1,
  generation: true,
  type1: false,
  type2: false,
  height: 'smaller',
  weight: 'smaller',
  dex: 'bigger',
};

export const rightPokemon: Schemas['PokemonGuess'] = {
  ...wrongPokemon,
  id: 2,
  username: 'moderator',
  guess_name: 'Pikachu',
  guess_sprite: placeholderSprite(50),
  guess_type1: 'electric',
  guess_type2: null,
  guess_height: 0.4,
  guess_weight: 6,
  guess_dex: 25,
  type1: true,
  type2: true,
  height: 'correct',
  weight: 'correct',
  dex: 'correct',
};

export const pokemonAnswer = { name: 'Pikachu', dex: 25, sprite: placeholderSprite(50) };

export const pokemons = [
  { name: 'Bulbasaur', index: 1 },
  { name: 'Pidgey', index: 16 },
  { name: 'Pikachu', index: 25 },
  { name: 'Pichu', index: 172 },
];

export function historyOf(...games: Partial<Schemas['HistoryGame']>[]): Schemas['GameHistory'] {
  return {
    success: true,
    pagination: { pages: games.length > 0 ? 9 : 0, has_prev: false, has_next: games.length > 0 },
    games: games.map((game, index) => ({
      id: index + 1,
      success: true,
      total_participants: game.all_guesses?.length ?? 0,
      duration_minutes: 95,
      created_at: '2026-10-21T08:00:00Z',
      all_guesses: [],
      ...game,
    })),
  };
}
