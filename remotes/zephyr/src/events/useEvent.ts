import { ApiError, useCapability } from '@guildhall/sdk';
import type { Retryable } from '@guildhall/ui';
import { api } from '../api/api';
import type { ClubEvent } from '../api/types';
import { useEvents } from './useEvents';

interface EventQuery extends Retryable {
  /** Null when there is no such event, and undefined until that is known. */
  event: ClubEvent | null | undefined;
}

/** The core API has no call for one event, so there it is looked up in the list. */
export function useEvent(id: number): EventQuery {
  const canAskForOne = useCapability('event-planning');
  const list = useEvents(!canAskForOne);
  const one = api.useQuery(
    'get',
    '/zephyr/events/{id}',
    { params: { path: { id } } },
    { enabled: canAskForOne },
  );

  if (!canAskForOne) {
    return { ...list, event: list.data && (list.data.find((event) => event.id === id) ?? null) };
  }
  const isUnknown = one.error instanceof ApiError && [400, 404].includes(one.error.status);
  return { ...one, event: isUnknown ? null : one.data };
}
