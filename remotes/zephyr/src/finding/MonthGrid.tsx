import {
  addDays,
  addMonths,
  type Day,
  daysBetween,
  formatDay,
  weekday,
} from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { EventListing } from '../api/types';
import styles from './MonthGrid.module.css';

/** As many titles as a day's square holds. */
const SHOWN = 3;
const A_MONDAY = '2024-01-01';

interface MonthGridProps {
  /** `yyyy-mm`. */
  month: string;
  events: EventListing[];
  today: Day;
  chosen: Day | null;
  onChoose: (day: Day) => void;
}

export function eventsOn(day: Day, events: EventListing[]): EventListing[] {
  return events.filter(({ date, endDate }) => date <= day && day <= (endDate ?? date));
}

function daysFrom(first: Day, length: number): Day[] {
  return Array.from({ length }, (_, index) => addDays(first, index));
}

/** A wall calendar whose days with events are buttons. Where it is narrow, titles become dots. */
export function MonthGrid({ month, events, today, chosen, onChoose }: MonthGridProps): ReactNode {
  const first = `${month}-01`;
  const days = daysFrom(first, daysBetween(first, `${addMonths(month, 1)}-01`));
  return (
    <div className={styles.frame}>
      <div className={styles.grid}>
        {daysFrom(A_MONDAY, 7).map((day) => (
          <span key={day} aria-hidden className={styles.weekday}>
            {formatDay(day, { weekday: 'short' })}
          </span>
        ))}
        {days.map((day) => {
          const planned = eventsOn(day, events);
          return (
            <button
              key={day}
              type="button"
              className={styles.day}
              style={{ gridColumn: weekday(day) }}
              disabled={planned.length === 0}
              aria-current={day === today ? 'date' : undefined}
              aria-pressed={day === chosen}
              onClick={() => onChoose(day)}
            >
              <VisuallyHidden>
                {formatDay(day)}: {counted(planned.length, 'event')}
              </VisuallyHidden>
              <span aria-hidden className={styles.number}>
                {Number(day.slice(8))}
              </span>
              <span aria-hidden className={styles.marks}>
                {planned.slice(0, SHOWN).map(({ id, title, draft, joined }) => (
                  <span
                    key={id}
                    className={styles.mark}
                    data-draft={draft}
                    data-tone={joined ? 'success' : 'primary'}
                  >
                    <span>{title}</span>
                  </span>
                ))}
                {planned.length > SHOWN && `+${planned.length - SHOWN}`}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
