import type { ReactNode } from 'react';
import { GamePage } from '../play/GamePage';
import type { PokemonGuess } from '../pokemonGuess/attributes';
import { PokemonBoard } from '../pokemonGuess/PokemonBoard';
import { HintsExplained, pokemonRules, RevealedPokemon } from '../pokemonGuess/pokemonRules';
import type { Clue, GameRules } from '../rounds/gameRules';
import { CryButton } from './CryButton';
import { CryPlayer } from './CryPlayer';

function ClueButton({ clue }: { clue: Clue }): ReactNode {
  return clue.cries_number && <CryButton name={clue.cries_number} />;
}

const rescueCallRules: GameRules<PokemonGuess> = {
  ...pokemonRules('cries'),
  texts: {
    history: 'Rescue Call History',
    loadFailure: 'Failed to load rescue call',
    answerFailure: 'Failed to load the answer',
    solved: 'You Guessed the Sound!',
    failed: 'You failed to identify the sound. Try again another time!',
  },
  Board: (props) => (
    <PokemonBoard
      {...props}
      game="cries"
      clue={<CryPlayer clue={props.round.clue} />}
      guessExtra={(guess) => (
        <CryButton name={guess.guess_name} kind={props.round.clue.clue_kind} />
      )}
    />
  ),
  Answer: ({ answer, clue }) => (
    <RevealedPokemon answer={answer}>
      <ClueButton clue={clue} />
    </RevealedPokemon>
  ),
  HistoryClue: ClueButton,
  HowToPlay: () => (
    <>
      <p>
        A Pokémon is calling for help. Name it from its sound, and play each guess to compare. The
        hints alone are enough, if you cannot listen.
      </p>
      <p>
        In a synthesized call, heavier sounds lower, taller lasts longer, later evolutions have more
        notes, and the type sets the tone.
      </p>
      <HintsExplained />
    </>
  ),
};

export function RescueCallPage(): ReactNode {
  return <GamePage rules={rescueCallRules} />;
}
