import type { ReactNode } from 'react';
import styles from './Spinner.module.css';

interface SpinnerProps {
  size?: number | string;
  /** What is loading. Without it the spinner is decorative. */
  label?: string;
}

export function Spinner({ size = 24, label }: SpinnerProps): ReactNode {
  return (
    <span
      role="progressbar"
      aria-label={label}
      aria-hidden={label ? undefined : true}
      className={styles.spinner}
      style={{ width: size, height: size }}
    />
  );
}
