import { refuseDay } from '@guildhall/rules/zephyr/booking';
import { useCapability, useSignedInUser, useToast, useToday } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { bookingDayOf, type TrainingDay } from './trainingDay';
import { useRefreshBookings } from './useRefreshBookings';

/** Shows on a day that the user could book, if something on it were not fully booked. */
export function WatchButton({ day }: { day: TrainingDay }): ReactNode {
  const user = useSignedInUser();
  const today = useToday();
  const toast = useToast();
  const canWatch = useCapability('schedule');
  const outcome = {
    onError: (error: unknown) => toast.failure(error),
    onSettled: useRefreshBookings(),
  };
  const watch = api.useMutation('post', '/zephyr/watches/{date}', {
    ...outcome,
    onSuccess: () => toast.success("We'll tell you when a place frees up."),
  });
  const unwatch = api.useMutation('delete', '/zephyr/watches/{date}', outcome);

  const isWorthWaiting = day.watching || day.equipment.some(({ amount_left }) => amount_left <= 0);
  if (!canWatch || !isWorthWaiting || refuseDay(bookingDayOf(day, user, today))) return null;

  const toggle = day.watching ? unwatch : watch;
  return (
    <Button
      variant="secondary"
      size="sm"
      icon={day.watching ? <BellOff /> : <Bell />}
      pending={watch.isPending || unwatch.isPending}
      onClick={() => toggle.mutate({ params: { path: { date: day.date } } })}
    >
      {day.watching ? 'Stop waiting for a place' : 'Tell me when a place frees up'}
    </Button>
  );
}
