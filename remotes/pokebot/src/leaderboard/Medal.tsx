import { VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './Medal.module.css';

/** A rank. The first three are gold, silver and bronze. */
export function Medal({ rank }: { rank: number }): ReactNode {
  return (
    <span className={styles.medal} data-rank={rank}>
      <VisuallyHidden>Rank </VisuallyHidden>
      {rank}
    </span>
  );
}
