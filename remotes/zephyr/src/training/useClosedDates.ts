import type { Day } from '@guildhall/rules/common/calendar';
import { useEffect } from 'react';
import { api } from '../api/api';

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
