import clsx from 'clsx';
import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import { type Space, spaceValue } from '../tokens/space';
import styles from './flow.module.css';

interface ClusterProps {
  gap?: Space;
  justify?: 'start' | 'center' | 'end' | 'space-between';
}

/** Children side by side, wrapping when they run out of room. */
export function Cluster<As extends ElementType = 'div'>({
  as,
  gap = 2,
  justify,
  className,
  style,
  ...rest
}: Polymorphic<As, ClusterProps>): ReactNode {
  const Element: ElementType = as ?? 'div';
  return (
    <Element
      {...rest}
      className={clsx(styles.cluster, className)}
      style={{ gap: spaceValue(gap), justifyContent: justify, ...style }}
    />
  );
}
