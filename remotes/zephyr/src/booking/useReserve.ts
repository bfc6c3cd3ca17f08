import { formatDay } from '@guildhall/rules/common/calendar';
import type { Booking } from '@guildhall/rules/zephyr/booking';
import { describeError, useToast } from '@guildhall/sdk';
import { api } from '../api/api';
import type { EquipmentAvailability } from '../api/types';
import { useRefreshBookings } from '../training/useRefreshBookings';

interface Reserve {
  reserve: (booking: Booking) => void;
  /** Stays true once it has worked, until the page is left. */
  isBusy: boolean;
  failure: string | null;
}

export function useReserve(equipment: EquipmentAvailability, onReserved: () => void): Reserve {
  const toast = useToast();
  const refresh = useRefreshBookings();
  // A refusal may mean that someone else was quicker.
  const creation = api.useMutation('post', '/zephyr/reservations', { onError: refresh });

  function reserve({ date, amount, isTeam }: Booking): void {
    function onSuccess(): void {
      toast.success(`Reserved ${amount} × ${equipment.name} for ${formatDay(date)}.`);
      void refresh();
      onReserved();
    }
    const body = { equipment_id: equipment.id, date, amount, is_team: isTeam };
    creation.mutate({ body }, { onSuccess });
  }

  return {
    reserve,
    isBusy: creation.isPending || creation.isSuccess,
    failure: creation.error && describeError(creation.error, 'Failed to create reservation'),
  };
}
