import { moderates } from '@guildhall/rules/common/access';
import { isolate } from '@guildhall/rules/common/text';
import { useCapability, useLive, useUser } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import type { ClubEvent } from '../api/types';

/** Leads from an event to its plan. Without one, only an organiser is offered to draw it. */
export function SeatLink({ event }: { event: ClubEvent }): ReactNode {
  const user = useUser();
  const enabled = useCapability('seat-plans') && user !== null;
  const { data } = api.useQuery('get', '/zephyr/seat-plans', {}, { enabled });
  useLive('zephyr.seats', ['/zephyr/seat-plans']);
  const plan = data?.plans.find(({ event_id }) => event_id === event.id);
  if (!data || !(plan || moderates(user))) return null;

  const seat = event.joined && plan?.own_seat;
  const isInvited = event.joined && !seat && Boolean(plan?.free);
  const label = seat ? `Your seat: ${isolate(seat)}` : 'Seat Plan';
  return (
    <ButtonLink
      as={Link}
      to={`/zephyr/events/${event.id}/seats`}
      variant={isInvited ? 'accent' : 'secondary'}
      icon={<Armchair />}
    >
      {isInvited ? 'Pick a Seat' : label}
    </ButtonLink>
  );
}
