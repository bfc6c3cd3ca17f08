import { formatDay } from '@guildhall/rules/common/calendar';
import type { CalendarDate } from '@internationalized/date';
import type { ReactNode } from 'react';
import { CalendarCell } from 'react-aria-components';
import type { Tone } from '../tokens/tone';
import styles from './Calendar.module.css';

export interface DayMark {
  /** What the mark means, read out after the date: "3 PCs left". */
  label: string;
  /** A few characters under the number: "3 left". Without them the mark is a dot. */
  text?: string;
  tone?: Tone;
}

interface CalendarDayProps {
  date: CalendarDate;
  isToday: boolean;
  mark: DayMark | null | undefined;
}

export function CalendarDay({ date, isToday, mark }: CalendarDayProps): ReactNode {
  // React Aria's own label knows nothing of marks, and takes "today" from the device.
  const label = [isToday && 'Today', formatDay(date.toString(), { dateStyle: 'full' }), mark?.label]
    .filter(Boolean)
    .join(', ');
  return (
    <CalendarCell
      date={date}
      className={styles.day}
      render={(props) => (
        <div
          {...props}
          {...{ 'aria-label': label }}
          data-day={date.toString()}
          data-today={isToday || undefined}
        />
      )}
    >
      {date.day}
      {mark && (
        <span className={styles.mark} data-tone={mark.tone ?? 'success'} data-text={mark.text} />
      )}
    </CalendarCell>
  );
}
