import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { useInvalidate, useLive, useNow, useSession } from '@guildhall/sdk';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../api/api';
import type { Reservation } from '../api/types';

/** Refetches everything that a reservation or a cancellation changes, the user's tokens included. */
export function useRefreshBookings(): () => Promise<void> {
  const { user, refresh } = useSession();
  const invalidate = useInvalidate();
  const queryClient = useQueryClient();
  return async () => {
    // A list that is not on show would open with its old rows, or with "No reservations yet".
    queryClient.removeQueries({ queryKey: ['get', '/zephyr/reservations'], type: 'inactive' });
    await Promise.all([
      invalidate(
        '/zephyr/reservations',
        '/zephyr/schedule',
        '/zephyr/tokens',
        '/zephyr/rules',
        '/zephyr/teams',
      ),
      user && holdsTokens(user) && refresh(),
    ]);
  };
}

/** Keeps a page in step with what others reserve and cancel. */
export function useLiveBookings(): void {
  useLive('zephyr.reservations', useRefreshBookings());
}

export function isPast({ date, from, ends_at }: Reservation, today: Day, now: Date): boolean {
  return from && ends_at ? new Date(ends_at) <= now : date < today;
}

/** The user's reservations that have not ended: undefined while they load, and null when that failed. */
export function useUpcomingReservations(today: Day): Reservation[] | null | undefined {
  const now = useNow();
  const { data, isLoadingError } = api.useQuery('get', '/zephyr/reservations', {
    params: { query: { limit: 100 } },
  });
  return isLoadingError ? null : data?.reservations.filter((one) => !isPast(one, today, now));
}

/** Empty when the call fails: the server still refuses a closed day, and says why. */
export function useClosedDates(enabled = true): { dates: Day[]; isLoading: boolean } {
  const { data, error, isLoading } = api.useQuery(
    'get',
    '/zephyr/reservations/calendar/notraining',
    {},
    { enabled },
  );
  useEffect(() => {
    if (error) console.warn('Failed to fetch no-training dates', error);
  }, [error]);
  return { dates: data && !error ? data.dates : [], isLoading };
}
