import type { PokemonGuess } from '../pokemonGuess/attributes';
import { HintsExplained } from '../pokemonGuess/HintsExplained';
import { PokemonBoard } from '../pokemonGuess/PokemonBoard';
import { pokemonRules } from '../pokemonGuess/pokemonRules';
import { RevealedPokemon } from '../pokemonGuess/RevealedPokemon';
import type { GameRules } from '../rounds/gameRules';
import { Footprint } from './Footprint';
import { Grate } from './Grate';

export const sentryDutyRules: GameRules<PokemonGuess> = {
  ...pokemonRules('footprint'),
  texts: {
    history: 'Sentry Duty History',
    loadFailure: 'Failed to load sentry duty',
    answerFailure: 'Failed to load the answer',
    solved: 'You Named the Visitor!',
    failed: 'You failed to identify the visitor. Try again another time!',
  },
  Board: (props) => (
    <PokemonBoard {...props} game="footprint" clue={<Grate clue={props.round.clue} />} />
  ),
  Answer: ({ answer, clue }) => (
    <RevealedPokemon answer={answer}>
      <Footprint clue={clue} />
    </RevealedPokemon>
  ),
  HistoryClue: Footprint,
  HowToPlay: () => (
    <>
      <p>A Pokémon stands at the club's gate. Name it from its footprint, or from its shadow.</p>
      <HintsExplained />
    </>
  ),
};
