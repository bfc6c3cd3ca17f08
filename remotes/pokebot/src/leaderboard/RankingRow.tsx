import { Avatar, Badge } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Schemas } from '../api/api';
import { formatXp } from '../format';
import { Medal } from './Medal';
import styles from './RankingRow.module.css';

interface RankingRowProps {
  entry: Schemas['LeaderboardEntry'];
  rank: number;
  timesFound: number;
}

export function RankingRow({ entry, rank, timesFound }: RankingRowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const record = { Wins: entry.wins, Losses: entry.losses, Guesses: entry.guesses };

  useEffect(() => {
    if (timesFound === 0) return;
    row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: 'center' });
  }, [timesFound]);

  return (
    <li
      ref={row}
      tabIndex={entry.owned ? -1 : undefined}
      data-own={entry.owned}
      className={styles.row}
    >
      <Medal rank={rank} experience={entry.experience} />
      <Avatar
        className={styles.avatar}
        src={entry.pokemon_avatar}
        name={entry.username}
        size={44}
        pixelated
      />
      <p className={styles.names}>
        <strong>
          <span translate="no">{entry.username}</span>{' '}
          {entry.owned && (
            <Badge tone="primary" solid>
              You
            </Badge>
          )}
        </strong>
        <span translate="no">
          {entry.nick_name ? `${entry.nick_name} the ${entry.pokemon_name}` : entry.pokemon_name}{' '}
          {entry.is_shiny && <Sparkles role="img" aria-label="Shiny" size="1em" />}
        </span>
      </p>
      <dl className={styles.record}>
        {Object.entries(record).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.score}>
        <strong>{formatXp(entry.experience)}</strong>
        <span>Level {entry.level}</span>
      </p>
    </li>
  );
}
