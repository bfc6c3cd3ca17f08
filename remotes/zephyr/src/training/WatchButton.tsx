import type { Day } from '@guildhall/rules/common/calendar';
import { isolate } from '@guildhall/rules/common/text';
import { useCapability, useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import type { EquipmentAvailability } from '../api/types';
import { useRefreshBookings } from './useBookings';

/** For equipment that is fully booked, on a day that the user could book. */
export function WatchButton({
  date,
  equipment,
}: {
  date: Day;
  equipment: EquipmentAvailability;
}): ReactNode {
  const toast = useToast();
  const canWatch = useCapability('schedule');
  const outcome = {
    onError: (error: unknown) => toast.failure(error),
    onSettled: useRefreshBookings(),
  };
  const watch = api.useMutation('post', '/zephyr/watches/{date}', {
    ...outcome,
    onSuccess: () =>
      toast.success(`We'll tell you when a place frees up for ${isolate(equipment.name)}.`),
  });
  const unwatch = api.useMutation('delete', '/zephyr/watches/{date}', outcome);

  if (!canWatch || equipment.amount_left > 0) return null;

  const toggle = equipment.watching ? unwatch : watch;
  return (
    <Button
      variant="secondary"
      size="sm"
      icon={equipment.watching ? <BellOff /> : <Bell />}
      pending={watch.isPending || unwatch.isPending}
      onClick={() =>
        toggle.mutate({ params: { path: { date }, query: { equipment_id: equipment.id } } })
      }
    >
      {equipment.watching ? 'Stop waiting for a place' : 'Tell me when a place frees up'}
    </Button>
  );
}
