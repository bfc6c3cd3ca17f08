import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { cleanText } from '@guildhall/rules/common/text';
import { REASON_LIMIT, refundFor, refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { hoursOf, type Times } from '@guildhall/rules/zephyr/hours';
import { useCapability, useSignedInUser, useToast } from '@guildhall/sdk';
import { Alert } from '@guildhall/ui';
import { DialogForm, TextAreaInput, useForm } from '@guildhall/ui/form';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { useMoment } from '../events/timing';
import { DaySummary } from './DaySummary';
import { useRules } from './rules';
import { useRefreshBookings } from './useBookings';

export interface CancelTarget extends Partial<Times> {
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
  const { tokens, team } = useRules();
  const usesTokens = tokens.enabled;
  const smallestTeam = Math.min(team.min, 2);
  const refusal = refuseCancellation({ date, hours: hoursOf(target) }, useMoment());
  const isLate = !holder && date <= today && !refusal;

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
      const refund =
        usesTokens && data?.tokens_refunded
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
      <DaySummary
        date={date}
        times={target}
        title={`${holder ? `${holder}: ` : ''}${amount} × ${equipment}`}
      />
      {isLate && (
        <Alert tone="warning" title="This is a same-day cancellation">
          {usesTokens && holdsTokens(user) && 'No tokens are returned. '}The board sees it, and it
          may affect your reservation privileges.
        </Alert>
      )}
      {/* Only a team's reservation can have cost anything. */}
      {usesTokens && !isLate && !refusal && amount >= smallestTeam && (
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
  const { cap } = useRules().tokens;
  const canAsk = useCapability('refund-preview');
  const { data, isLoading } = api.useQuery(
    'get',
    '/zephyr/reservations/{id}/payment',
    { params: { path: { id } } },
    { enabled: canAsk && !isSaving, gcTime: 0 },
  );
  const icon = <Coins size={20} />;
  if (isLoading) {
    return (
      <Alert tone="info" icon={icon}>
        Working out the refund…
      </Alert>
    );
  }
  if (!data) {
    return (
      <Alert tone="info" icon={icon}>
        The tokens {holder ? 'they' : 'you'} paid come back, up to the cap of {cap}.
      </Alert>
    );
  }

  const { tokens_paid: tokensPaid, balance: tokens } = data;
  const { refunded, lostToCap } = refundFor({
    today,
    date,
    tokensPaid,
    tokens,
    cap,
    byBoard: Boolean(holder),
  });
  const gets = holder ? 'They get' : 'You get';
  if (lostToCap > 0) {
    return (
      <Alert tone="warning">
        {gets} {refunded} of {counted(tokensPaid, 'token')} back, because nobody can hold more than{' '}
        {cap}.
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
