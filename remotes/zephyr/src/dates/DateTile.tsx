import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import type { Tone } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './DateTile.module.css';

/** A tear-off calendar leaf. It is decorative, so write the date beside it. */
export function DateTile({ day, tone = 'primary' }: { day: Day; tone?: Tone }): ReactNode {
  return (
    <span aria-hidden className={styles.tile} data-tone={tone}>
      <span className={styles.month}>{formatDay(day, { month: 'short' })}</span>
      <span className={styles.day}>{formatDay(day, { day: 'numeric' })}</span>
    </span>
  );
}
