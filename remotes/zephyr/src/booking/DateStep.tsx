import { addDays, type Day, formatDay } from '@guildhall/rules/common/calendar';
import {
  isTrainingDay,
  lastBookableDay,
  trainingDaysBetween,
} from '@guildhall/rules/zephyr/booking';
import { useSignedInUser } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import type { DayMark } from '@guildhall/ui/calendar';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { CalendarDialog } from '../dates/CalendarDialog';
import { shortDay } from '../dates/days';
import { markDay } from '../training/markDay';
import { useClosedDates, useUpcomingReservations } from '../training/useBookings';
import styles from './DateStep.module.css';

const QUICK_PICK_DAYS = 14;

interface DateStepProps {
  date: Day | null;
  today: Day;
  onChange: (date: Day) => void;
}

/** The next fortnight's training days at one tap, and the rest in a calendar. */
export function DateStep({ date, today, onChange }: DateStepProps): ReactNode {
  const user = useSignedInUser();
  const { closedDates, markOf } = useDayMarks(today);
  const [isPicking, setPicking] = useState(false);
  const lastDay = lastBookableDay(user, today);
  const reach = lastDay
    ? `You can book up to ${formatDay(lastDay)}.`
    : 'You can book any time ahead.';

  return (
    <>
      <ul aria-label="Next training days" className={styles.days}>
        {trainingDaysBetween(today, addDays(today, QUICK_PICK_DAYS - 1)).map((day) => {
          const mark = markOf(day);
          return (
            <li key={day}>
              <button
                type="button"
                aria-pressed={day === date}
                className={styles.day}
                data-tone={mark?.tone}
                onClick={() => onChange(day)}
              >
                <span className={styles.weekday}>
                  {day === today ? 'Today' : formatDay(day, { weekday: 'short' })}
                </span>{' '}
                <span className={styles.date}>{shortDay(day)}</span>{' '}
                <span className={styles.mark}>{mark?.text}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <Button
        variant="secondary"
        fullWidth
        icon={<CalendarDays />}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        Open Calendar
      </Button>
      <p className={styles.reach}>Training is on Monday, Tuesday and Wednesday. {reach}</p>
      {isPicking && (
        <CalendarDialog
          label="Select a date"
          description={reach}
          value={date}
          today={today}
          min={today}
          max={lastDay ?? undefined}
          isUnavailable={(day) => !isTrainingDay(day) || closedDates.includes(day)}
          getMark={(day) => (lastDay && day > lastDay ? null : markOf(day))}
          onChange={onChange}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

interface DayMarks {
  closedDates: Day[];
  /** Only the training days to come have one. */
  markOf: (date: Day) => DayMark | null;
}

function useDayMarks(today: Day): DayMarks {
  const user = useSignedInUser();
  const closed = useClosedDates();
  const own = useUpcomingReservations(today);
  const calendar = api.useQuery('get', '/zephyr/reservations/calendar/available');

  function markOf(date: Day): DayMark | null {
    if (date < today || !isTrainingDay(date)) return null;
    const isClosed = closed.dates.includes(date);
    const hasReservation = own?.some((reservation) => reservation.date === date) ?? false;
    const day = { roles: user, today, date, isClosed, hasReservation };
    return markDay(day, Object.values(calendar.data?.availability[date]?.equipment ?? {}));
  }

  return { closedDates: closed.dates, markOf };
}
