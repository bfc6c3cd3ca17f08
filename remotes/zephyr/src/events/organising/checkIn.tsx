import { formatInstant } from '@guildhall/rules/common/clubTime';
import { isolate } from '@guildhall/rules/common/text';
import { useClub, useInvalidate, useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ClubEvent, Guest } from '../../api/types';

/** Writes an instant as `Fri 18:04`. */
export function useDoorClock(): (instant: string) => string {
  const { timeZone } = useClub();
  const style = { weekday: 'short', hour: '2-digit', minute: '2-digit' } as const;
  return (instant) => formatInstant(instant, timeZone, style);
}

interface CheckInButtonProps {
  event: ClubEvent;
  person: Pick<Guest, 'user_id' | 'name'> & Partial<Guest>;
  /** They have no place yet, and get one. */
  admit?: boolean;
  large?: boolean;
  onCheckedIn?: () => void;
}

/** Checks someone in, or takes that back. */
export function CheckInButton(props: CheckInButtonProps): ReactNode {
  const { event, person, admit, large, onCheckedIn } = props;
  const toast = useToast();
  const invalidate = useInvalidate();
  const clock = useDoorClock();
  const path = { id: event.id, userId: person.user_id };
  const outcome = {
    onError: (error: unknown) => toast.failure(error),
    onSettled: () => invalidate('/zephyr/events'),
  };
  const checkIn = api.useMutation('put', '/zephyr/events/{id}/attendees/{userId}/check-in', {
    ...outcome,
    onSuccess({ already, checkedInAt }) {
      const name = isolate(person.name);
      if (already) toast.info(`${name} was already checked in, ${clock(checkedInAt)}.`);
      else toast.success(`${name} is checked in.`);
      onCheckedIn?.();
    },
  });
  const undo = api.useMutation(
    'delete',
    '/zephyr/events/{id}/attendees/{userId}/check-in',
    outcome,
  );
  const pending = checkIn.isPending || undo.isPending;

  if (person.checkedInAt) {
    return (
      <Button
        variant="ghost"
        size="sm"
        icon={<Undo2 />}
        aria-label={`Undo the check-in of ${person.name}`}
        pending={pending}
        onClick={() => undo.mutate({ params: { path } })}
      >
        Undo
      </Button>
    );
  }
  const label = admit ? 'Let In' : 'Check In';
  return (
    <Button
      variant={admit ? 'secondary' : 'primary'}
      size={large ? 'lg' : 'sm'}
      fullWidth={large}
      icon={<Check />}
      aria-label={`${label} ${person.name}`}
      pending={pending}
      onClick={() => checkIn.mutate({ params: { path, query: { admit } } })}
    >
      {label}
    </Button>
  );
}
