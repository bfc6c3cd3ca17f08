import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import type { Times } from '@guildhall/rules/zephyr/hours';
import type { ReactNode } from 'react';
import { DateTile } from '../dates/DateTile';
import styles from './DaySummary.module.css';
import { useClubHours } from './useClubHours';

interface DaySummaryProps {
  date: Day;
  times?: Partial<Times>;
  title: string;
  /** A badge at the end. */
  children?: ReactNode;
}

/** What a dialog is about: some equipment, on some day. */
export function DaySummary({ date, times = {}, title, children }: DaySummaryProps): ReactNode {
  const hoursOn = useClubHours();
  return (
    <div className={styles.summary}>
      <DateTile day={date} />
      <p>
        <strong>{title}</strong>
        <time dateTime={date}>
          {[formatDay(date), hoursOn(date, times)].filter(Boolean).join(', ')}
        </time>
      </p>
      {children}
    </div>
  );
}
