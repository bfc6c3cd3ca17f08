import type { ThemeSetting } from '@guildhall/sdk';
import type { ReactNode } from 'react';
import styles from './ThemePreview.module.css';

function Miniature({ theme }: { theme: 'light' | 'dark' }): ReactNode {
  return (
    <span className={styles.page} data-theme={theme}>
      <span className={styles.bar} />
      <span className={styles.card}>
        <span className={styles.line} />
        <span className={styles.button} />
      </span>
    </span>
  );
}

/** A tiny page drawn with the theme's real tokens. The system's choice shows half of each. */
export function ThemePreview({ setting }: { setting: ThemeSetting }): ReactNode {
  return (
    <span className={styles.preview}>
      {setting !== 'dark' && <Miniature theme="light" />}
      {setting !== 'light' && <Miniature theme="dark" />}
    </span>
  );
}
