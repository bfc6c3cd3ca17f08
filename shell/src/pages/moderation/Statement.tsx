import { formatInstant } from '@guildhall/rules/common/clubTime';
import { useClub } from '@guildhall/sdk';
import { Name } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './moderation.module.css';

interface StatementProps {
  title?: string;
  words: string | null;
  by: string;
  at: string;
  children?: ReactNode;
}

/** A report or a measure: what was said, by whom and when. */
export function Statement({ title, words, by, at, children }: StatementProps): ReactNode {
  const { timeZone } = useClub();
  return (
    <li className={styles.statement}>
      {title && <strong>{title}</strong>}
      {words && <blockquote dir="auto">{words}</blockquote>}
      <p className={styles.muted}>
        <Name>{by}</Name> · <time dateTime={at}>{formatInstant(at, timeZone)}</time>
      </p>
      {children}
    </li>
  );
}
