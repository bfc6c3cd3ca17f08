import { dayAt } from '@guildhall/rules/common/calendar';
import { type Game, nextRoundAt } from '@guildhall/rules/pokebot/rounds';
import { useClub, useInvalidate, useNow, useToday } from '@guildhall/sdk';
import { LoadFailure, Skeleton, Sprite } from '@guildhall/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { Schemas } from '../api/api';
import { useClubTime } from '../format';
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

const CHECK_EVERY_MS = 5000;

function startOfNext(state: GameState, now: Date, timeZone: string): Date {
  if (state.round?.next_game_at) return new Date(state.round.next_game_at);
  const at = state.solved_at ? new Date(state.solved_at) : now;
  return nextRoundAt({ solved: state.success === true, at }, timeZone);
}

function timeUntil(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  if (minutes <= 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Counts down to the next round, and then fetches it. */
function NextGame({ game, state }: { game: Game; state: GameState }): ReactNode {
  const { timeZone } = useClub();
  const now = useNow(CHECK_EVERY_MS);
  const today = useToday();
  const clubTime = useClubTime();
  const invalidate = useInvalidate();
  const start = startOfNext(state, now, timeZone);
  const wait = start.getTime() - now.getTime();

  useEffect(() => {
    if (wait <= 0) void invalidate(`/pokebot/${game}`);
  }, [wait, invalidate, game]);

  if (wait <= 0) return <p className={styles.next}>New game available now!</p>;
  const day = dayAt(start, timeZone) === today ? 'today' : 'tomorrow';
  const time = clubTime(start, { timeStyle: 'short' });
  return (
    <p className={styles.next}>
      Next: {day} at {time === '00:00' ? 'midnight' : time}, in {timeUntil(wait)}
    </p>
  );
}
