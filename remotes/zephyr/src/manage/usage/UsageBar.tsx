import { formatDay } from '@guildhall/rules/common/calendar';
import { VisuallyHidden } from '@guildhall/ui';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DayOfUse } from './summarizeUsage';
import styles from './UsageBar.module.css';

interface UsageBarProps {
  day: DayOfUse;
  scale: number;
  /** The day is still to come, so its bar may grow. */
  isAhead: boolean;
}

export function UsageBar({ day, scale, isAhead }: UsageBarProps): ReactNode {
  const { date, units } = day;
  const isClosed = day.closed && units === 0;
  const use = isClosed ? 'closed' : `${units} of ${scale}${isAhead ? ' so far' : ''}`;
  const sentence = `${formatDay(date)}: ${use}`;
  return (
    <li className={styles.bar} data-tone={units === scale ? 'accent' : 'primary'}>
      <VisuallyHidden>{sentence}</VisuallyHidden>
      <div aria-hidden title={sentence} className={styles.drawing}>
        <span className={styles.units} data-none={units === 0}>
          {isClosed ? <Ban size={14} /> : units}
        </span>
        <span className={styles.track} data-closed={isClosed}>
          {units > 0 && (
            <span
              className={styles.fill}
              data-ahead={isAhead}
              style={{ height: `${(100 * units) / scale}%` }}
            />
          )}
        </span>
        <span className={styles.weekday}>{formatDay(date, { weekday: 'narrow' })}</span>
      </div>
    </li>
  );
}
