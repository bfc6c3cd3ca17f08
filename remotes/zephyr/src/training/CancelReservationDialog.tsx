import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { cleanText } from '@guildhall/rules/common/text';
import { REASON_LIMIT, refundFor, refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { useCapability, useSignedInUser, useToast } from '@guildhall/sdk';
import { Alert } from '@guildhall/ui';
import { DialogForm, TextAreaInput, useForm } from '@guildhall/ui/form';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { DaySummary } from './DaySummary';
import { useRefreshBookings } from './useBookings';

export interface CancelTarget {
  id: number;
  date: Day;
  amount: number;
  equipment: string;
  /** The holder's name, when that is not the viewer. */
  holder?: string;
}

interface CancelReservationDialogProps {
  target: CancelTarget;
  today: Day;
  onClose: () => void;
}

/** The question that both a reservation's holder and the board are asked. */
export function CancelReservationDialog({
  target,
  today,
  onClose,
}: CancelReservationDialogProps): ReactNode {
  const user = useSignedInUser();
  const toast = useToast();
  const refresh = useRefreshBookings();
  const { id, date, amount, equipment, holder } = target;
  const refusal = refuseCancellation(today, date);
  const isLate = !holder && date === today;

  const form = useForm({
    draft: `zephyr.cancel.${id}`,
    saved: { cancellation_reason: '' },
    submit: ({ values }) =>
      api.client.DELETE(holder ? '/zephyr/reservations/admin/{id}' : '/zephyr/reservations/{id}', {
        params: { path: { id } },
        body: { cancellation_reason: cleanText(values.cancellation_reason) || undefined },
      }),
    failure: 'Failed to cancel reservation',
    async onSaved({ data }) {
      const done = holder
        ? `The reservation of ${holder} was cancelled.`
        : 'Reservation cancelled.';
      const refund = data?.tokens_refunded
        ? ` ${counted(data.tokens_refunded, 'token')} refunded.`
        : '';
      toast.success(`${done}${refund}`);
      // Closing sooner would hand the focus back to a button that is about to go.
      await refresh();
      onClose();
    },
  });

  return (
    <DialogForm
      form={form}
      size="sm"
      title="Cancel Reservation"
      description="Are you sure you want to cancel this reservation?"
      submitLabel="Yes, Cancel It"
      submitVariant="danger"
      cancelLabel="Keep It"
      focus="cancel"
      disabledReason={refusal?.message}
      onClose={onClose}
    >
      <DaySummary date={date} title={`${holder ? `${holder}: ` : ''}${amount} × ${equipment}`} />
      {isLate && (
        <Alert tone="warning" title="This is a same-day cancellation">
          {holdsTokens(user) && 'No tokens are returned. '}The board sees it, and it may affect your
          reservation privileges.
        </Alert>
      )}
      {/* Only a team's reservation can have cost anything. */}
      {!isLate && !refusal && amount > 1 && (
        <RefundNotice target={target} today={today} isSaving={form.isSaving} />
      )}
      {(isLate || holder) && (
        <TextAreaInput
          form={form}
          name="cancellation_reason"
          label="Reason (optional)"
          hint={holder && 'The holder is told.'}
          rows={2}
          limit={REASON_LIMIT}
        />
      )}
    </DialogForm>
  );
}

function RefundNotice({
  target,
  today,
  isSaving,
}: {
  target: CancelTarget;
  today: Day;
  isSaving: boolean;
}): ReactNode {
  const { id, date, holder } = target;
  const canAsk = useCapability('refund-preview');
  const { data, isLoading } = api.useQuery(
    'get',
    '/zephyr/reservations/{id}/payment',
    { params: { path: { id } } },
    { enabled: canAsk && !isSaving, gcTime: 0 },
  );
  const icon = <Coins size={20} />;
  if (isLoading)
    return (
      <Alert tone="info" icon={icon}>
        Working out the refund…
      </Alert>
    );
  if (!data) {
    return (
      <Alert tone="info" icon={icon}>
        The tokens {holder ? 'they' : 'you'} paid come back, up to the cap of {TOKEN_CAP}.
      </Alert>
    );
  }

  const { tokens_paid: tokensPaid, balance: tokens } = data;
  const { refunded, lostToCap } = refundFor({
    today,
    date,
    tokensPaid,
    tokens,
    byBoard: Boolean(holder),
  });
  const gets = holder ? 'They get' : 'You get';
  if (lostToCap > 0) {
    return (
      <Alert tone="warning">
        {gets} {refunded} of {counted(tokensPaid, 'token')} back, because nobody can hold more than{' '}
        {TOKEN_CAP}.
      </Alert>
    );
  }
  if (refunded === 0) return null;
  return (
    <Alert tone="success" icon={icon}>
      {gets} {counted(refunded, 'token')} back.
    </Alert>
  );
}
