import type { ReactNode } from 'react';
import styles from './Skeleton.module.css';

interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  shape?: 'text' | 'card' | 'circle';
}

/** Holds the place of something that is loading. Give it that thing's size. */
export function Skeleton({ width, height, shape = 'text' }: SkeletonProps): ReactNode {
  return (
    <span aria-hidden className={styles.skeleton} style={{ width, height }} data-shape={shape} />
  );
}
