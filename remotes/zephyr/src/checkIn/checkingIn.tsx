import { formatInstant } from '@guildhall/rules/common/clubTime';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { EARLY_MINUTES, refuseCheckIn } from '@guildhall/rules/zephyr/checkIn';
import { useClub, useNow, useToast } from '@guildhall/sdk';
import { Button, returnFocus } from '@guildhall/ui';
import { MapPinCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import type { Reservation } from '../api/types';
import { useRefreshBookings } from '../training/useBookings';

/** Null for a reservation that needs no check-in, or no longer does. */
export function checkInState(
  reservation: Reservation,
  now: Date,
): 'early' | 'open' | 'late' | null {
  const { starts_at, ends_at, check_in_by } = reservation;
  if (!starts_at || !ends_at || !check_in_by) return null;
  const span = { start: new Date(starts_at), end: new Date(ends_at) };
  const refusal = refuseCheckIn(span, new Date(check_in_by), now);
  if (!refusal) return 'open';
  return refusal.code === 'too_early' ? 'early' : 'late';
}

export function useCheckInState(reservation: Reservation): ReturnType<typeof checkInState> {
  return checkInState(reservation, useNow());
}

export function CheckInNote({
  reservation,
  className,
}: {
  reservation: Reservation;
  className?: string;
}): ReactNode {
  const { timeZone } = useClub();
  const state = useCheckInState(reservation);
  const { starts_at, check_in_by } = reservation;
  if (!state || !starts_at || !check_in_by) return null;

  const clock = dateFormat({ timeStyle: 'short', timeZone });
  const opens = clock.format(Date.parse(starts_at) - EARLY_MINUTES * 60_000);
  const closes = formatInstant(check_in_by, timeZone, { timeStyle: 'short' });
  const sentences = {
    early: `Check in between ${opens} and ${closes}.`,
    open: `Check in before ${closes} to keep it.`,
    late: `Nobody checked in before ${closes}.`,
  };
  return <p className={className}>{sentences[state]}</p>;
}

/** `what` tells the buttons of a list apart for a screen reader. */
export function CheckInButton({ id, what }: { id: number; what: string }): ReactNode {
  const toast = useToast();
  const checkIn = api.useMutation('post', '/zephyr/reservations/{id}/check-in', {
    onSuccess: () => toast.success('Checked in. Have fun!'),
    onError: (error) => toast.failure(error, 'Failed to check in'),
    onSettled: useRefreshBookings(),
  });
  return (
    <span ref={returnFocus}>
      <Button
        size="sm"
        icon={<MapPinCheck />}
        aria-label={`Check In: ${what}`}
        pending={checkIn.isPending}
        onClick={() => checkIn.mutate({ params: { path: { id } } })}
      >
        Check In
      </Button>
    </span>
  );
}
