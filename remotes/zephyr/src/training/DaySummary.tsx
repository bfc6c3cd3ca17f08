import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { formatHours, type Times } from '@guildhall/rules/zephyr/hours';
import { useClub } from '@guildhall/sdk';
import type { ReactNode } from 'react';
import { DateTile } from '../dates/DateTile';
import { zoneNoteOn } from '../events/timing';
import styles from './DaySummary.module.css';

interface DaySummaryProps {
  date: Day;
  times?: Partial<Times>;
  title: string;
  /** A badge at the end. */
  children?: ReactNode;
}

/** What a dialog is about: some equipment, on some day. */
export function DaySummary({ date, times = {}, title, children }: DaySummaryProps): ReactNode {
  const { timeZone } = useClub();
  return (
    <div className={styles.summary}>
      <DateTile day={date} />
      <p>
        <strong>{title}</strong>
        <time dateTime={date}>
          {[formatDay(date), formatHours(times)].filter(Boolean).join(', ')}
          {zoneNoteOn(date, times.from, timeZone)}
        </time>
      </p>
      {children}
    </div>
  );
}
