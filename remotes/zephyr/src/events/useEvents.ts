import { useLive } from '@guildhall/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/api';
import type { ClubEvent } from '../api/types';

/** Every event that has not been confirmed, earliest first, kept up to date. */
export function useEvents(enabled = true): UseQueryResult<ClubEvent[], unknown> {
  useLive('zephyr.events', ['/zephyr/events']);
  return api.useQuery('get', '/zephyr/events', {}, { enabled, select: byDate });
}

function byDate(events: ClubEvent[]): ClubEvent[] {
  return events.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date));
}
