import { counted } from '@guildhall/rules/common/counted';
import { VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { useMoment } from '../format';
import styles from './ClubResults.module.css';
import outcome from './outcome.module.css';

/** How everyone who has finished today's round did, with the player's own bar marked. */
export function ClubResults({ daily }: { daily: Schemas['DailyRound'] }): ReactNode {
  const moment = useMoment();
  if (!daily.results) return null;

  const { solved_in: solvedIn, failed, best } = daily.results;
  const used = solvedIn.length - daily.attempts;
  const bars = [
    ...solvedIn.map((players, index) => ({
      mark: `${index + 1}`,
      meaning: `Solved in ${counted(index + 1, 'guess', 'guesses')}`,
      players,
      isMine: daily.success === true && used === index + 1,
    })),
    { mark: 'X', meaning: 'Not solved', players: failed, isMine: daily.success === false },
  ];
  const finished = bars.reduce((total, { players }) => total + players, 0);
  const most = Math.max(...bars.map(({ players }) => players), 1);

  return (
    <>
      <section aria-label="The club's results" className={styles.results}>
        <h3>The club today</h3>
        <p>
          {finished === 1 ? 'You are the first to finish.' : `${finished} players have finished.`}
        </p>
        <ol className={styles.bars}>
          {bars.map(({ mark, meaning, players, isMine }) => (
            <li key={mark} data-mine={isMine}>
              <VisuallyHidden>
                {meaning}: {counted(players, 'player')}
                {isMine && ', you included'}
              </VisuallyHidden>
              <b aria-hidden>{mark}</b>
              <span
                aria-hidden
                style={{ width: `${(players / most) * 100}%` }}
                data-empty={!players}
              >
                {isMine && <small>You</small>} {players}
              </span>
            </li>
          ))}
        </ol>
        {best.length > 0 && (
          <ol aria-label="Fewest guesses" className={styles.best}>
            {best.map(({ username, guesses, is_mine: isMine }, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is a place, and names may repeat.
              <li key={place}>
                {isMine ? <strong>You</strong> : <bdi translate="no">{username}</bdi>}
                <small>{counted(guesses, 'guess', 'guesses')}</small>
              </li>
            ))}
          </ol>
        )}
      </section>
      <p className={outcome.next}>Next daily round: {moment(daily.ends_at)}</p>
    </>
  );
}
