import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Button.module.css';

export interface ButtonLook {
  /** One `primary` per view; `danger` for what cannot be undone. */
  variant?: 'primary' | 'secondary' | 'accent' | 'danger' | 'ghost';
  size?: 'sm' | 'md' | 'lg';
  icon?: ReactNode;
  fullWidth?: boolean;
}

/** The attributes that make a button or a link look like a button. */
export function buttonLook(
  { variant = 'primary', size = 'md', fullWidth }: ButtonLook,
  className?: string,
): Record<string, string | undefined> {
  return {
    className: clsx(styles.button, fullWidth && styles.fullWidth, className),
    'data-variant': variant,
    'data-tone': variant === 'secondary' || variant === 'ghost' ? undefined : variant,
    'data-size': size,
  };
}
