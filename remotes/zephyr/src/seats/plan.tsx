import { useLive } from '@guildhall/sdk';
import { Loaded } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import type { components } from '../api/schema.gen';
import type { ClubEvent } from '../api/types';
import { NoSuchEvent } from '../events/NoSuchEvent';
import { useEvent } from '../events/useEvents';

export type Seat = components['schemas']['Seat'];

export interface Plan {
  event: ClubEvent;
  seats: Seat[];
}

export const SEATS_CALL = '/zephyr/events/{id}/seats';

export const seatsPath = (eventId: number): string => `/zephyr/events/${eventId}/seats`;

export function describeFree(seats: Seat[]): string {
  const usable = seats.filter((seat) => !seat.blocked);
  return `${usable.filter((seat) => !seat.taken).length} of ${usable.length} seats free`;
}

interface WithPlanProps {
  eventId: number;
  children(plan: Plan): ReactNode;
}

/** Loads an event and its seats, and keeps both up to date. */
export function WithPlan({ eventId, children }: WithPlanProps): ReactNode {
  const { event, ...eventQuery } = useEvent(eventId);
  const plan = api.useQuery('get', SEATS_CALL, { params: { path: { id: eventId } } });
  useLive('zephyr.seats', [SEATS_CALL]);
  // Leaving an event frees a seat too.
  useLive('zephyr.events', ['/zephyr/events']);

  if (event === null) return <NoSuchEvent />;
  const data = event && plan.data && { event, seats: plan.data.seats };
  return (
    <Loaded query={{ ...(event ? plan : eventQuery), data }} level={1} height={['7rem', '60dvh']}>
      {children}
    </Loaded>
  );
}
