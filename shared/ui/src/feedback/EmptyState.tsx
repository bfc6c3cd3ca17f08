import type { ReactNode } from 'react';
import { Illustration, type IllustrationName } from '../illustrations/Illustration';
import type { Tone } from '../tokens/tone';
import styles from './EmptyState.module.css';

export interface EmptyStateProps {
  title: ReactNode;
  /** A sentence on why it is empty, or what to do next. */
  children?: ReactNode;
  illustration?: IllustrationName;
  /** Shown in place of the illustration. */
  icon?: ReactNode;
  tone?: Tone;
  action?: ReactNode;
  /** For a card or a dialog. */
  compact?: boolean;
  /** The title's heading level; 1 when this is the whole page. */
  level?: 1 | 2 | 3;
}

export function EmptyState({
  title,
  children,
  illustration = 'empty',
  icon,
  tone = 'primary',
  action,
  compact,
  level = 2,
}: EmptyStateProps): ReactNode {
  const Heading = `h${level}` as const;
  const fullWidth = level === 1 ? 320 : 220;
  return (
    <div className={styles.state} data-compact={compact || undefined} data-tone={tone}>
      {icon ? (
        <span className={styles.icon}>{icon}</span>
      ) : (
        <Illustration name={illustration} width={compact ? 136 : fullWidth} />
      )}
      <Heading className={styles.title}>{title}</Heading>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
