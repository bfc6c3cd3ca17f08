import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Page.module.css';

interface PageProps extends ComponentProps<'div'> {
  width?: 'narrow' | 'medium' | 'wide';
}

/** A page's centred column, with its gutters and the space between its parts. */
export function Page({ width = 'wide', className, ...rest }: PageProps): ReactNode {
  return <div {...rest} className={clsx(styles.page, className)} data-width={width} />;
}
