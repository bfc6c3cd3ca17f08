import { refuseDay } from '@guildhall/rules/booking';
import type { Day } from '@guildhall/rules/calendar';
import { useSignedInUser } from '@guildhall/sdk';
import type { DayMark } from '@guildhall/ui/calendar';
import { api } from '../api/api';
import { useClosedDates } from '../training/useClosedDates';
import { useUpcomingReservations } from '../training/useUpcomingReservations';

interface DayMarks {
  closedDates: Day[];
  /** The shortest thing there is to say about a day, for a calendar's cell. */
  markOf: (date: Day) => DayMark | null;
}

export function useDayMarks(today: Day): DayMarks {
  const user = useSignedInUser();
  const closed = useClosedDates();
  const own = useUpcomingReservations(today);
  const calendar = api.useQuery('get', '/zephyr/reservations/calendar/available');

  function markOf(date: Day): DayMark | null {
    const isClosed = closed.dates.includes(date);
    const hasReservation = own?.some((reservation) => reservation.date === date) ?? false;
    const refusal = refuseDay({ roles: user, today, date, isClosed, hasReservation });

    switch (refusal?.code) {
      case 'past_date':
        return null;
      case 'no_training':
        return isClosed ? { text: 'Closed', label: refusal.message, tone: 'neutral' } : null;
      case 'already_reserved':
        return { text: 'Yours', label: refusal.message, tone: 'accent' };
      case 'too_far_ahead':
        return { text: 'Not yet', label: refusal.message, tone: 'neutral' };
      default:
        return markOfStock(date);
    }
  }

  function markOfStock(date: Day): DayMark | null {
    const equipment = calendar.data?.availability[date]?.equipment;
    if (!equipment) return null;
    const left = Object.values(equipment).reduce((sum, { amount_left }) => sum + amount_left, 0);
    if (left === 0) return { text: 'Full', label: 'Fully booked', tone: 'danger' };
    return { text: `${left} left`, label: `${left} left`, tone: 'success' };
  }

  return { closedDates: closed.dates, markOf };
}
