import { addDays, type Day, formatDay, mondayOf } from '@guildhall/rules/common/calendar';
import { lastBookableDay } from '@guildhall/rules/zephyr/booking';
import { isTrainingDay, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { describeWeek } from '@guildhall/rules/zephyr/wording';
import { useSignedInUser } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import type { DayMark } from '@guildhall/ui/calendar';
import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { CalendarDialog } from '../dates/CalendarDialog';
import { shortDay } from '../dates/days';
import { markDay } from '../training/markDay';
import { useRules } from '../training/rules';
import { useBookingDay } from '../training/trainingDay';
import { useClosedDates, useUpcomingReservations } from '../training/useBookings';
import styles from './DateStep.module.css';

const QUICK_PICKS = 6;

interface DateStepProps {
  date: Day | null;
  today: Day;
  onChange: (date: Day) => void;
}

/** The next training days at one tap, and the rest in a calendar. */
export function DateStep({ date, today, onChange }: DateStepProps): ReactNode {
  const user = useSignedInUser();
  const rules = useRules();
  const { closedDates, markOf } = useDayMarks(today);
  const [isPicking, setPicking] = useState(false);
  const lastDay = lastBookableDay(rules, user, today);
  const reach = lastDay
    ? `You can reserve up to ${formatDay(lastDay)}.`
    : 'You can reserve any time ahead.';
  const week = describeWeek(rules);
  const nextDays = trainingDaysBetween(rules, today, addDays(today, QUICK_PICKS * 7 - 1));

  return (
    <>
      <ul aria-label="Next training days" className={styles.days}>
        {nextDays.slice(0, QUICK_PICKS).map((day) => {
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
      <p className={styles.reach}>
        {week ? `Training is on ${week}. ${reach}` : 'The club has no training days at the moment.'}
      </p>
      {isPicking && (
        <CalendarDialog
          label="Select a date"
          description={reach}
          value={date}
          today={today}
          min={today}
          max={lastDay ?? undefined}
          isUnavailable={(day) => !isTrainingDay(rules, day) || closedDates.includes(day)}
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
  const rules = useRules();
  const bookingDayOf = useBookingDay(today);
  const closed = useClosedDates();
  const own = useUpcomingReservations(today);
  const calendar = api.useQuery('get', '/zephyr/reservations/calendar/available');

  function markOf(date: Day): DayMark | null {
    if (date < today || !isTrainingDay(rules, date)) return null;
    const isClosed = closed.dates.includes(date);
    const thatWeek = own?.filter((one) => mondayOf(one.date) === mondayOf(date)) ?? [];
    const held = { day: 0, week: thatWeek.filter((one) => !one.is_team).length };
    const stock = Object.values(calendar.data?.availability[date]?.equipment ?? {});
    return markDay(
      bookingDayOf({ date, isClosed, held, equipment: [] }),
      stock.map((item) => ({ amount_left: item.most_left ?? item.amount_left })),
      thatWeek.some((one) => one.date === date),
    );
  }

  return { closedDates: closed.dates, markOf };
}
