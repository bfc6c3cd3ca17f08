import clsx from 'clsx';
import type { ReactNode } from 'react';
import { coverArt } from './coverArt';
import styles from './EventCover.module.css';

interface EventCoverProps {
  title: string;
  /** For an event that is over. */
  faded?: boolean;
  className?: string;
}

export function EventCover({ title, faded, className }: EventCoverProps): ReactNode {
  const { tone, body, light, dark } = coverArt(title);
  return (
    <div className={clsx(styles.cover, className)} data-tone={faded ? 'neutral' : tone}>
      <svg aria-hidden="true" viewBox="-3 -3.75 17 17" shapeRendering="crispEdges">
        <path d={body} transform="translate(0 0.5)" className={styles.shadow} />
        <path d={body} className={styles.creature} />
        <path d={light} className={styles.light} />
        <path d={dark} className={styles.dark} />
      </svg>
    </div>
  );
}
