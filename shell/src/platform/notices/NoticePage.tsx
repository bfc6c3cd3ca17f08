import { Card, Page } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './NoticePage.module.css';

/** The frame of a message that takes the place of a whole page. */
export function NoticePage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="narrow" className={styles.page}>
      <Card className={styles.card}>{children}</Card>
    </Page>
  );
}
