import clsx from 'clsx';
import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import type { Tone } from '../tokens/tone';
import styles from './Card.module.css';

interface CardProps {
  /** Washes the card in a colour. */
  tone?: Tone;
  padding?: 'none' | 'sm' | 'md';
  /** Rings the card: the one a link pointed to, or the user's own. */
  highlighted?: boolean;
}

/** A surface. As a link or a button it lifts under the pointer. */
export function Card<As extends ElementType = 'div'>({
  as,
  tone,
  padding = 'md',
  highlighted,
  className,
  ...rest
}: Polymorphic<As, CardProps>): ReactNode {
  const Element: ElementType = as ?? 'div';
  return (
    <Element
      {...rest}
      className={clsx(styles.card, className)}
      data-tone={tone}
      data-padding={padding}
      data-highlighted={highlighted || undefined}
    />
  );
}
