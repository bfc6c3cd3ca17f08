import type { Day } from '@guildhall/rules/common/calendar';
import { api } from '../api/api';
import type { Reservation } from '../api/types';

/** The user's reservations from today on: undefined while they load, and null when that failed. */
export function useUpcomingReservations(today: Day): Reservation[] | null | undefined {
  const { data, isLoadingError } = api.useQuery('get', '/zephyr/reservations', {
    params: { query: { limit: 100 } },
  });
  return isLoadingError ? null : data?.reservations.filter(({ date }) => date >= today);
}
