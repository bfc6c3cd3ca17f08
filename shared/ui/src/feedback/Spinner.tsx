import type { ReactNode } from 'react';
import styles from './Spinner.module.css';

/** Decorative: what holds it says that it is busy. */
export function Spinner({ size = 24 }: { size?: number | string }): ReactNode {
  return <span aria-hidden className={styles.spinner} style={{ width: size, height: size }} />;
}
