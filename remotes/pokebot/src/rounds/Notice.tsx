import type { ReactNode } from 'react';
import styles from './outcome.module.css';
import { useRescuedFocus } from './useRescuedFocus';

interface NoticeProps {
  title: string;
  text: string;
  children: ReactNode;
}

export function Notice({ title, text, children }: NoticeProps): ReactNode {
  const heading = useRescuedFocus();
  return (
    <div className={styles.notice}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p>{text}</p>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
