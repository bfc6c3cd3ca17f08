import type { Day } from '@guildhall/rules/common/calendar';
import { describeError, useToast } from '@guildhall/sdk';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { CancellationDialog } from '../training/CancellationDialog';
import type { Hold } from '../training/trainingDay';
import { useRefreshBookings } from '../training/useRefreshBookings';

export interface CancelTarget extends Hold {
  date: Day;
  equipment: string;
}

export function BoardCancelDialog({
  target,
  onClose,
}: {
  target: CancelTarget;
  onClose: () => void;
}): ReactNode {
  const toast = useToast();
  const refresh = useRefreshBookings();
  const cancellation = api.useMutation('delete', '/zephyr/reservations/admin/{id}', {
    onSuccess() {
      toast.success(`The reservation of ${target.name} was cancelled.`);
      // Closing first returns the focus to the row while it is there, so Tab goes on from it.
      onClose();
      return refresh();
    },
  });

  return (
    <CancellationDialog
      date={target.date}
      summary={`${target.name}: ${target.amount} × ${target.equipment}`}
      pending={cancellation.isPending}
      error={
        cancellation.error && describeError(cancellation.error, 'Failed to cancel reservation.')
      }
      onConfirm={() => cancellation.mutate({ params: { path: { id: target.reservationId } } })}
      onClose={onClose}
    >
      <p>Any tokens they paid are refunded.</p>
    </CancellationDialog>
  );
}
