import type { ComponentProps, ReactNode } from 'react';
import { Card } from './Card';
import styles from './CardList.module.css';

/** One card of `li` rows. A row's only child gets the padding, and as a link or button fills it. */
export function CardList(props: Omit<ComponentProps<'ul'>, 'className'>): ReactNode {
  return <Card as="ul" {...props} padding="none" className={styles.list} />;
}
