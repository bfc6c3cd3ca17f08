import { hasScored } from '@guildhall/rules/pokebot/levels';
import { VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './Medal.module.css';

/** A rank. The first three are gold, silver and bronze, for a partner that has earned any XP. */
export function Medal({ rank, experience }: { rank: number; experience: number }): ReactNode {
  return (
    <span className={styles.medal} data-rank={hasScored(experience) ? rank : undefined}>
      <VisuallyHidden>Rank </VisuallyHidden>
      {rank}
    </span>
  );
}
