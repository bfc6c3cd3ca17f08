import { LoadFailure, Skeleton, Sprite } from '@guildhall/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { useClubTime } from '../format';
import type { AnyGuess, GameRules, GameState, Round } from '../rounds/gameRules';
import { NextGame } from './NextGame';
import styles from './outcome.module.css';
import { ResultCard } from './ResultCard';

interface SharedResultProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
  state: GameState;
  round: Round<Guess>;
  isNews: boolean;
  children: ReactNode;
}

export function SharedResult<Guess extends AnyGuess>(props: SharedResultProps<Guess>): ReactNode {
  const { rules, state, round, isNews, children } = props;
  const clubTime = useClubTime();
  const winner = state.round?.winner ?? round.guesses.find(rules.isCorrect);
  const fetched = useQuery({
    queryKey: ['answer', rules.game, round.guesses[0]?.id],
    queryFn: state.round?.answer ? skipToken : rules.loadAnswer,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const answer = state.round?.answer ?? fetched.data;

  function reveal(): ReactNode {
    if (answer) return <rules.Answer answer={answer} clue={round.clue} />;
    if (!fetched.isError) return <Skeleton shape="card" width="12rem" height="4rem" />;
    return <LoadFailure compact title={rules.texts.answerFailure} query={fetched} />;
  }

  const { success, solved_at: solvedAt } = state;
  return (
    <ResultCard
      rules={rules}
      round={round}
      isNews={isNews}
      reveal={reveal()}
      solvedAt={success && solvedAt ? clubTime(solvedAt, { timeStyle: 'short' }) : undefined}
      details={
        <>
          {winner && <Winner player={winner} />}
          <NextGame game={rules.game} state={state} />
        </>
      }
    >
      {children}
    </ResultCard>
  );
}

function Winner({ player }: { player: Schemas['Player'] }): ReactNode {
  return (
    <div className={styles.winner}>
      <Sprite src={player.sprite} alt="" size={48} />
      <p>
        <strong>{player.username}</strong> Guessed correctly!
      </p>
    </div>
  );
}
