import { dayAt } from '@guildhall/rules/common/calendar';
import { type Game, nextRoundAt } from '@guildhall/rules/pokebot/rounds';
import { useClub, useInvalidate, useNow, useToday } from '@guildhall/sdk';
import { type ReactNode, useEffect } from 'react';
import { useClubTime } from '../format';
import type { GameState } from '../rounds/gameRules';
import styles from './outcome.module.css';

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
export function NextGame({ game, state }: { game: Game; state: GameState }): ReactNode {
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
