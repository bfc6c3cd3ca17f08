import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './Badge.module.css';

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  solid?: boolean;
  icon?: ReactNode;
  /** Any CSS colour, such as a Discord role's. It is shown as a dot, so the text stays readable. */
  dotColor?: string;
}

export function Badge({
  tone = 'neutral',
  solid,
  icon,
  dotColor,
  className,
  children,
  ...rest
}: BadgeProps): ReactNode {
  return (
    <span
      {...rest}
      className={clsx(styles.badge, solid && styles.solid, className)}
      data-tone={tone}
    >
      {dotColor && <span className={styles.dot} style={{ background: dotColor }} />}
      {icon}
      {children}
    </span>
  );
}
