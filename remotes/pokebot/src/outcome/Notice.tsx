import type { ReactNode } from 'react';
import { useRescuedFocus } from '../news/useRescuedFocus';
import styles from './outcome.module.css';

interface NoticeProps {
  title: string;
  text: string;
  /** Whether it happened while the player watched. */
  isNews: boolean;
  children: ReactNode;
}

export function Notice({ title, text, isNews, children }: NoticeProps): ReactNode {
  const heading = useRescuedFocus(isNews);
  return (
    <div className={styles.notice} data-news={isNews}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p>{text}</p>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
