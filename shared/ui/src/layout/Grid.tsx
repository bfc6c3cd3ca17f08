import clsx from 'clsx';
import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import { type Space, spaceValue } from '../tokens/space';
import styles from './flow.module.css';

interface GridProps {
  gap?: Space;
  /** The narrowest a column may be, as a CSS length. */
  min?: string;
  /** Keeps empty columns, so that a lone card does not stretch across the row. */
  keepColumns?: boolean;
}

/** As many equal columns as fit. */
export function Grid<As extends ElementType = 'div'>({
  as,
  gap = 4,
  min = '16rem',
  keepColumns,
  className,
  style,
  ...rest
}: Polymorphic<As, GridProps>): ReactNode {
  const Element: ElementType = as ?? 'div';
  const count = keepColumns ? 'auto-fill' : 'auto-fit';
  const gridTemplateColumns = `repeat(${count}, minmax(min(${min}, 100%), 1fr))`;
  return (
    <Element
      {...rest}
      className={clsx(styles.grid, className)}
      style={{ gap: spaceValue(gap), gridTemplateColumns, ...style }}
    />
  );
}
