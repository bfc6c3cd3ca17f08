import type { ReactNode } from 'react';
import { GamePage } from '../play/GamePage';
import type { PokemonGuess } from '../pokemonGuess/attributes';
import { PokemonBoard } from '../pokemonGuess/PokemonBoard';
import { HintsExplained, pokemonRules, RevealedPokemon } from '../pokemonGuess/pokemonRules';
import type { GameRules } from '../rounds/gameRules';
import { Footprint, Grate } from './Grate';

const sentryDutyRules: GameRules<PokemonGuess> = {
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

export function SentryDutyPage(): ReactNode {
  return <GamePage rules={sentryDutyRules} />;
}
