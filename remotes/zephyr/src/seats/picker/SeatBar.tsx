import { moderates } from '@guildhall/rules/common/access';
import { isolate } from '@guildhall/rules/common/text';
import { refuseSeat, refuseSeating } from '@guildhall/rules/zephyr/seats';
import { useInvalidate, useSignedInUser, useToast } from '@guildhall/sdk';
import { Button, ButtonLink, FloatingBar, lazyDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { useMoment } from '../../events/timing';
import { type Plan, SEATS_CALL, type Seat } from '../plan';

const AssignDialog = lazyDialog(async () => (await import('./AssignDialog')).AssignDialog);

interface SeatBarProps extends Plan {
  own: Seat | undefined;
  chosen: Seat | undefined;
  onVisit(label: string): void;
}

function placeAt(event: ClubEvent): Parameters<typeof refuseSeating>[1] {
  if (event.joined) return 'attending';
  return event.waitlistPosition ? 'waiting' : 'none';
}

function describeSeat(seat: Seat, own: Seat | undefined): string {
  const label = isolate(seat.label);
  if (seat === own) return `Your seat is ${label}.`;
  if (seat.holder) return `${isolate(seat.holder.name)} sits in ${label}.`;
  return refuseSeat(seat)?.message ?? `Seat ${label} is free.`;
}

/** Says what the chosen seat is, and offers what this person can do with it. */
export function SeatBar({ event, seats, own, chosen, onVisit }: SeatBarProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [isAssigning, setAssigning] = useState(false);
  const mayAssign = moderates(useSignedInUser()) && !event.confirmed;
  const refusal = refuseSeating(event, placeAt(event), useMoment());
  const onSettled = () => invalidate(SEATS_CALL);
  const take = api.useMutation('post', '/zephyr/events/{id}/seats/{seatId}', {
    onSettled,
    onError: (error) => toast.failure(error, 'Failed to take the seat'),
  });
  const free = api.useMutation('delete', '/zephyr/events/{id}/seats/{seatId}', {
    onSettled,
    onError: (error) => toast.failure(error, 'Failed to give up the seat'),
  });

  const seat = chosen ?? own;
  const invitation = seats.some((each) => !refuseSeat(each))
    ? 'Choose a free seat on the map.'
    : 'Every seat is taken.';
  const sentences = [seat ? describeSeat(seat, own) : !refusal && invitation, refusal?.message];

  function action(): ReactNode {
    if (refusal?.code === 'not_attending' && !event.waitlistPosition) {
      return (
        <ButtonLink as={Link} to={`/zephyr/events/${event.id}`}>
          Go to the Event
        </ButtonLink>
      );
    }
    if (refusal || !seat) return null;
    const call = { params: { path: { id: event.id, seatId: seat.id } } };
    if (seat === own) {
      return (
        <Button variant="secondary" pending={free.isPending} onClick={() => free.mutate(call)}>
          Give Up Seat
        </Button>
      );
    }
    if (!refuseSeat(seat)) {
      return (
        <Button pending={take.isPending} onClick={() => take.mutate(call)}>
          {own ? 'Move Here' : 'Take This Seat'}
        </Button>
      );
    }
    return (
      own && (
        <Button variant="secondary" onClick={() => onVisit(own.label)}>
          Show My Seat
        </Button>
      )
    );
  }

  return (
    <>
      <FloatingBar message={sentences.filter(Boolean).join(' ')}>
        {action()}
        {mayAssign && chosen && !chosen.blocked && chosen !== own && (
          <Button variant="secondary" onClick={() => setAssigning(true)}>
            {chosen.taken ? 'Unseat' : 'Seat Someone'}
          </Button>
        )}
      </FloatingBar>
      {isAssigning && chosen && (
        <AssignDialog
          event={event}
          seats={seats}
          seat={chosen}
          onClose={() => setAssigning(false)}
        />
      )}
    </>
  );
}
