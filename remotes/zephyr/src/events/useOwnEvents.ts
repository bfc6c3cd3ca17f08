import { useCapability, useLive } from '@guildhall/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/api';
import type { components } from '../api/schema.gen';

export type OwnEvents = components['schemas']['OwnEvents'];

/** What the user has joined and what they have to confirm. A core-only server is not asked. */
export function useOwnEvents(): UseQueryResult<OwnEvents, unknown> {
  useLive('zephyr.events', ['/zephyr/events/mine']);
  return api.useQuery('get', '/zephyr/events/mine', {}, { enabled: useCapability('own-events') });
}
