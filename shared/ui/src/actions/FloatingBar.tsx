import type { ReactNode } from 'react';
import { returnFocus } from '../focus/returnFocus';
import styles from './FloatingBar.module.css';

interface FloatingBarProps {
  open?: boolean;
  message: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/** Sticks to the bottom of the screen. Put it last in its form, so that it covers no field. */
export function FloatingBar({ open = true, message, children }: FloatingBarProps): ReactNode {
  if (!open) return null;
  return (
    <div ref={returnFocus} className={styles.bar}>
      <p role="status" className={styles.message}>
        {message}
      </p>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
