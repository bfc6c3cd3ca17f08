import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './Emblem.module.css';

interface EmblemProps {
  tone: Tone;
  /** In pixels. */
  size?: number;
  className?: string;
  /** The icon. */
  children: ReactNode;
}

/** An icon on a coloured game piece. */
export function Emblem({ tone, size = 40, className, children }: EmblemProps): ReactNode {
  return (
    <span className={clsx(styles.emblem, className)} style={{ fontSize: size }} data-tone={tone}>
      {children}
    </span>
  );
}
