import clsx from 'clsx';
import type { ReactNode } from 'react';
import { coverArt } from './coverArt';
import styles from './EventCover.module.css';

interface EventCoverProps {
  title: string;
  /** The organiser's own. Without one, a creature is drawn from the title. */
  picture?: string | null;
  /** The page's main picture, which is fetched at once. */
  isMain?: boolean;
  /** For an event that is over. */
  faded?: boolean;
  className?: string;
}

export function EventCover({
  title,
  picture,
  isMain,
  faded,
  className,
}: EventCoverProps): ReactNode {
  if (picture) {
    return (
      <div className={clsx(styles.cover, className)} data-tone="neutral" data-picture>
        <img src={picture} alt="" loading={isMain ? 'eager' : 'lazy'} />
      </div>
    );
  }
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
