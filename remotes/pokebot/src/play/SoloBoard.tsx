import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { useHasBeen, useRescuedFocus } from '../news/useNews';
import { ResultCard } from '../outcome/ResultCard';
import { AttemptsBar } from '../rounds/AttemptsBar';
import { GuessesHeading } from '../rounds/GuessesHeading';
import type { AnyGuess, GameRules, GameState, Round, Turn } from '../rounds/gameRules';
import { PlayerLine, StreakBadge } from '../rounds/PlayerLine';

export function soloRound<Guess extends AnyGuess>(
  rules: GameRules<Guess>,
  solo: Schemas['PracticeRound'],
): Round<Guess> {
  const { success, attempts } = solo;
  return { success, attemptsLeft: attempts, guesses: rules.soloGuesses(solo), clue: solo };
}

interface SoloBoardProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
  label: string;
  solo: Schemas['PracticeRound'];
  /** The shared round's, which has the player's sprite and may have the names to suggest. */
  state: GameState;
  turn: Turn;
  stakes: string;
  streak?: Schemas['Streak'];
  /** Whether this round was asked for with a button that is gone now. */
  isNews: boolean;
  notice?: ReactNode;
  /** Shown under the answer. */
  details?: ReactNode;
  /** What the player can do once it has ended. */
  children: ReactNode;
}

/** A round that one person plays alone: the day's, or practice. */
export function SoloBoard<Guess extends AnyGuess>(props: SoloBoardProps<Guess>): ReactNode {
  const { rules, label, solo, state, turn, stakes, streak, isNews, notice, details } = props;
  const wasOpen = useHasBeen(solo.success === null);
  const section = useRescuedFocus<HTMLElement>(isNews);
  const round = soloRound(rules, solo);

  const result = solo.success !== null && (
    <ResultCard
      rules={rules}
      round={round}
      tookPart
      isNews={wasOpen}
      reveal={solo.answer && <rules.Answer answer={solo.answer} clue={solo} />}
      details={details}
    >
      {props.children}
    </ResultCard>
  );

  return (
    <section ref={section} aria-label={label} tabIndex={-1}>
      <rules.Board
        round={round}
        turn={turn}
        pokemons={state.pokemons ?? []}
        player={
          <PlayerLine sprite={state.user_pokemon.sprite} stakes={stakes}>
            <StreakBadge streak={streak} />
          </PlayerLine>
        }
        attemptsBar={<AttemptsBar game={rules.game} label="Your attempts" left={solo.attempts} />}
        guessesHeading={
          <GuessesHeading rules={rules} title="Your Guesses" latest={round.guesses[0]} />
        }
        noGuesses="No guesses yet"
        notice={notice}
        result={result}
      />
    </section>
  );
}
