import type { ReactNode } from 'react';
import styles from './ExpandButton.module.css';

interface ExpandButtonProps {
  isExpanded: boolean;
  onChange: (isExpanded: boolean) => void;
  children: ReactNode;
}

/** Sits in a line of text, and shows or hides the rest. */
export function ExpandButton({ isExpanded, onChange, children }: ExpandButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-expanded={isExpanded}
      className={styles.button}
      onClick={() => onChange(!isExpanded)}
    >
      {children}
    </button>
  );
}
