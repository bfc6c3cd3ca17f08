import type { ComponentProps, ElementType, ReactNode } from 'react';
import { ButtonLink } from '../actions/ButtonLink';
import { EmptyState } from '../feedback/EmptyState';
import { Card } from './Card';
import styles from './NoticePage.module.css';
import { Page } from './Page';

/** The frame of a message that takes the place of a whole page. */
export function NoticePage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="narrow" className={styles.page}>
      <Card className={styles.card}>{children}</Card>
    </Page>
  );
}

/** Stands in for a page that the club does not use yet. Its props make the link that leads back. */
export function PlaceholderPage<As extends ElementType = 'a'>(
  link: ComponentProps<typeof ButtonLink<As>>,
): ReactNode {
  const back = (
    <ButtonLink<As> {...link} size="lg">
      Go Back
    </ButtonLink>
  );
  return (
    <NoticePage>
      <EmptyState
        level={1}
        title="Page Blocked by Snorlax"
        illustration="sleeping-giant"
        action={back}
      >
        This page is not yet accessible. Something very large is asleep across the road.
      </EmptyState>
    </NoticePage>
  );
}
