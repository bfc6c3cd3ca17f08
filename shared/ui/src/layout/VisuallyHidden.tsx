import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import styles from './VisuallyHidden.module.css';

/** Text for screen readers only. */
export function VisuallyHidden<As extends ElementType = 'span'>({
  as,
  ...rest
}: Polymorphic<As>): ReactNode {
  const Element: ElementType = as ?? 'span';
  return <Element {...rest} className={styles.hidden} />;
}
