import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { cleanText } from '@guildhall/rules/common/text';
import { REASON_LIMIT } from '@guildhall/rules/zephyr/cancellation';
import { describeError, useLeaveGuard, useSignedInUser, useToast } from '@guildhall/sdk';
import { Alert, TextArea } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import type { Reservation } from '../api/types';
import { CancellationDialog } from '../training/CancellationDialog';
import { useRefreshBookings } from '../training/useRefreshBookings';
import { describeReservation } from './describeReservation';
import { RefundNotice } from './RefundNotice';

interface CancelReservationDialogProps {
  reservation: Reservation;
  today: Day;
  onClose: () => void;
}

export function CancelReservationDialog({
  reservation,
  today,
  onClose,
}: CancelReservationDialogProps): ReactNode {
  const user = useSignedInUser();
  const toast = useToast();
  const refresh = useRefreshBookings();
  const [typedReason, setReason] = useState('');
  const reason = cleanText(typedReason);
  useLeaveGuard(reason !== '');

  const cancellation = api.useMutation('delete', '/zephyr/reservations/{id}', {
    async onSuccess({ tokens_refunded }) {
      const refund = tokens_refunded ? ` ${counted(tokens_refunded, 'token')} refunded.` : '';
      toast.success(`Reservation cancelled.${refund}`);
      // Closing sooner would hand the focus back to a button that is about to go.
      await refresh();
      onClose();
    },
  });

  const { id, date } = reservation;

  return (
    <CancellationDialog
      date={date}
      summary={describeReservation(reservation)}
      pending={cancellation.isPending}
      error={
        cancellation.error && describeError(cancellation.error, 'Failed to cancel reservation')
      }
      onConfirm={() =>
        cancellation.mutate({
          params: { path: { id } },
          body: { cancellation_reason: reason || undefined },
        })
      }
      onClose={onClose}
    >
      {date === today ? (
        <>
          <Alert tone="warning" title="This is a same-day cancellation">
            {holdsTokens(user) && 'No tokens are returned. '}The board sees it, and it may affect
            your reservation privileges.
          </Alert>
          <TextArea
            label="Reason (optional)"
            rows={2}
            limit={REASON_LIMIT}
            value={typedReason}
            onChange={({ target }) => setReason(target.value)}
          />
        </>
      ) : (
        <RefundNotice reservation={reservation} today={today} />
      )}
    </CancellationDialog>
  );
}
