import { hasScored } from '@guildhall/rules/pokebot/levels';
import { Sprite } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { formatXp } from '../format';
import { Medal } from './Medal';
import styles from './Podium.module.css';

export function Podium({ entries }: { entries: Schemas['LeaderboardEntry'][] }): ReactNode {
  const medallists = entries.slice(0, 3).filter((entry) => hasScored(entry.experience));
  if (medallists.length === 0) return null;
  return (
    <ol aria-label="Top three" className={styles.podium}>
      {medallists.map((entry, index) => (
        <li key={entry.owner_id}>
          <Sprite src={entry.sprite} alt={entry.pokemon_name} size={index === 0 ? 112 : 88} />
          <div className={styles.step}>
            <Medal rank={index + 1} experience={entry.experience} />
            <strong translate="no">{entry.username}</strong>
            <span>{formatXp(entry.experience)}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}
