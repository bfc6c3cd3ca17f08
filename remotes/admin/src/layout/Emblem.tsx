import type { Tone } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './Emblem.module.css';

/** An icon on a coloured game piece. */
export function Emblem({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.emblem} data-tone={tone}>
      {children}
    </span>
  );
}
