import type { Day } from '@guildhall/rules/common/calendar';
import { isTrainingDay } from '@guildhall/rules/zephyr/booking';
import { useSignedInUser } from '@guildhall/sdk';
import type { DayMark } from '@guildhall/ui/calendar';
import { api } from '../api/api';
import { markDay } from '../training/markDay';
import { useClosedDates } from '../training/useClosedDates';
import { useUpcomingReservations } from '../training/useUpcomingReservations';

interface DayMarks {
  closedDates: Day[];
  /** Only the training days to come have one. */
  markOf: (date: Day) => DayMark | null;
}

export function useDayMarks(today: Day): DayMarks {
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
