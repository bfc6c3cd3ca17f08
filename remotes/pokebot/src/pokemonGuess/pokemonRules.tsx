import { api } from '../api/api';
import { bodyOf } from '../api/bodyOf';
import type { GameRules } from '../rounds/gameRules';
import { attributesOf, describeAttribute, type PokemonGuess } from './attributes';
import { HistoryPokemon } from './HistoryPokemon';

type PokemonRules = Omit<GameRules<PokemonGuess>, 'texts' | 'Board' | 'Answer' | 'HowToPlay'>;

const EMOJI = { correct: '🟩', absent: '⬛', bigger: '🔼', smaller: '🔽' };

/** What Sentry Duty and Rescue Call have in common: everything but the clue. */
export function pokemonRules(game: 'footprint' | 'cries'): PokemonRules {
  const loadHistory: PokemonRules['loadHistory'] = (query) =>
    bodyOf(api.client.GET(`/pokebot/${game}/history`, { params: { query } }));

  return {
    game,

    loadState: (names) =>
      bodyOf(api.client.GET(`/pokebot/${game}`, { params: { query: { names } } })),
    loadGuesses: () => bodyOf(api.client.GET(`/pokebot/${game}/guesses`)),
    loadHistory,
    async loadAnswer() {
      const [latest] = (await loadHistory({ page: 1, per_page: 10 })).games;
      const name = latest?.correct_pokemon_name;
      if (!name) throw new Error('The history does not have this round yet.');
      return { name, dex: latest.correct_pokemon_dex, sprite: latest.correct_pokemon_sprite };
    },
    sendGuess: (pokemon, round_id) =>
      bodyOf(api.client.POST(`/pokebot/${game}`, { body: { pokemon, round_id } })),
    practiceGuesses: (round) => round.pokemon_guesses,

    isCorrect: (guess) => guess.dex === 'correct',
    describe: (guess) =>
      [guess.guess_name, ...attributesOf(guess).map(describeAttribute)].join('. '),
    toEmoji: (guess) =>
      attributesOf(guess)
        .map(({ verdict }) => EMOJI[verdict])
        .join(''),

    HistoryGuess: HistoryPokemon,
  };
}
