import { parseDate } from '@internationalized/date';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import {
  Calendar as AriaCalendar,
  Button,
  CalendarGrid,
  CalendarGridBody,
  CalendarGridHeader,
  CalendarHeaderCell,
  Heading,
  I18nProvider,
} from 'react-aria-components';
import { buttonLook } from '../actions/buttonLook';
import styles from './Calendar.module.css';
import { CalendarDay, type DayMark } from './CalendarDay';

export type { DayMark };

/** Every day here is a yyyy-mm-dd string. */
interface CalendarProps {
  label: string;
  value: string | null;
  onChange: (day: string) => void;
  /** The club's today, which may not be the device's. */
  today: string;
  min?: string;
  max?: string;
  isUnavailable?: (day: string) => boolean;
  getMark?: (day: string) => DayMark | null | undefined;
  /** Highlights whole rows, for picking a week by any of its days. */
  highlightWeek?: boolean;
  /** Starts with the focus on the chosen day, or today, as a dialog should. */
  autoFocus?: boolean;
}

const PRESS_STYLE_ID = 'react-aria-pressable-style';

/**
 * React Aria injects one inline stylesheet, which the CSP refuses, unless an element has its id.
 * The calendar's own stylesheet sets the same `touch-action`.
 */
function withholdPressStyle(): void {
  if (document.getElementById(PRESS_STYLE_ID)) return;
  const marker = document.createElement('template');
  marker.id = PRESS_STYLE_ID;
  document.head.append(marker);
}

export function Calendar({
  label,
  value,
  onChange,
  today,
  min,
  max,
  isUnavailable,
  getMark,
  highlightWeek,
  autoFocus,
}: CalendarProps): ReactNode {
  useLayoutEffect(withholdPressStyle, []);
  const arrow = { ...buttonLook({ variant: 'secondary', size: 'sm' }), 'data-icon-only': true };
  return (
    <I18nProvider locale="en-GB">
      <AriaCalendar
        aria-label={label}
        className={styles.calendar}
        data-highlight-week={highlightWeek || undefined}
        autoFocus={autoFocus}
        firstDayOfWeek="mon"
        value={value ? parseDate(value) : null}
        defaultFocusedValue={parseDate(value || today)}
        minValue={min ? parseDate(min) : null}
        maxValue={max ? parseDate(max) : null}
        isDateUnavailable={(date) => isUnavailable?.(date.toString()) ?? false}
        onChange={(date) => onChange(date.toString())}
      >
        <div className={styles.top}>
          <Button slot="previous" aria-label="Previous month" {...arrow}>
            <ChevronLeft />
          </Button>
          <Heading />
          <Button slot="next" aria-label="Next month" {...arrow}>
            <ChevronRight />
          </Button>
        </div>
        <CalendarGrid weekdayStyle="short" className={styles.grid}>
          <CalendarGridHeader>
            {(weekday) => <CalendarHeaderCell>{weekday}</CalendarHeaderCell>}
          </CalendarGridHeader>
          <CalendarGridBody>
            {(date) => (
              <CalendarDay
                date={date}
                isToday={date.toString() === today}
                mark={getMark?.(date.toString())}
              />
            )}
          </CalendarGridBody>
        </CalendarGrid>
      </AriaCalendar>
    </I18nProvider>
  );
}
