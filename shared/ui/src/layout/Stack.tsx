import clsx from 'clsx';
import type { CSSProperties, ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import { type Space, spaceValue } from '../tokens/space';
import styles from './flow.module.css';

interface StackProps {
  gap?: Space;
  align?: CSSProperties['alignItems'];
}

/** Children one above the other. */
export function Stack<As extends ElementType = 'div'>({
  as,
  gap = 4,
  align,
  className,
  style,
  ...rest
}: Polymorphic<As, StackProps>): ReactNode {
  const Element: ElementType = as ?? 'div';
  return (
    <Element
      {...rest}
      className={clsx(styles.stack, className)}
      style={{ gap: spaceValue(gap), alignItems: align, ...style }}
    />
  );
}
