import { type Game, nextRoundAt } from '@guildhall/rules/pokebot/rounds';
import { useClub, useInvalidate, useNow } from '@guildhall/sdk';
import { LoadFailure, Skeleton, Sprite } from '@guildhall/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Schemas } from '../api/api';
import { formatMinutes, useClubTime, useMoment } from '../format';
import type { AnyGuess, GameRules, GameState, Round } from '../rounds/gameRules';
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

  // The core API does not say whose a guess is, only that the player made one today.
  const tookPart =
    round.guesses.some((one) => one.is_mine) || (!state.round && state.already_guessed);
  const { success, solved_at: solvedAt } = state;
  return (
    <ResultCard
      rules={rules}
      round={round}
      tookPart={tookPart}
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
        <strong translate="no">{player.username}</strong> Guessed correctly!
      </p>
    </div>
  );
}

const CHECK_EVERY_MS = 5000;

function startOfNext(state: GameState, now: Date, timeZone: string): Date {
  if (state.round?.next_game_at) return new Date(state.round.next_game_at);
  const at = state.solved_at ? new Date(state.solved_at) : now;
  return nextRoundAt({ solved: state.success === true, at }, timeZone);
}

/** Counts down to the next round, and then fetches it. */
function NextGame({ game, state }: { game: Game; state: GameState }): ReactNode {
  const { timeZone } = useClub();
  const now = useNow(CHECK_EVERY_MS);
  const moment = useMoment();
  const invalidate = useInvalidate();
  const start = startOfNext(state, now, timeZone);
  const wait = start.getTime() - now.getTime();

  useEffect(() => {
    if (wait <= 0) void invalidate(`/pokebot/${game}`);
  }, [wait, invalidate, game]);

  if (wait <= 0) return <p className={styles.next}>New game available now!</p>;
  return (
    <p className={styles.next}>
      Next: {moment(start)}, in {formatMinutes(Math.ceil(wait / 60_000))}
    </p>
  );
}
