import type { ReactNode } from 'react';
import styles from './LoadingScreen.module.css';

interface LoadingScreenProps {
  label?: string;
  /** Takes a card's height instead of a page's. */
  compact?: boolean;
}

export function LoadingScreen({ label = 'Loading...', compact }: LoadingScreenProps): ReactNode {
  return (
    <div role="status" className={styles.screen} data-compact={compact || undefined}>
      <span className={styles.tiles}>
        <span data-tone="primary" />
        <span data-tone="accent" />
        <span data-tone="success" />
      </span>
      {label}
    </div>
  );
}
