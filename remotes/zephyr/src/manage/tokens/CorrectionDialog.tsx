import { counted } from '@guildhall/rules/common/counted';
import { REASON_LIMIT } from '@guildhall/rules/zephyr/cancellation';
import { refuseCorrection } from '@guildhall/rules/zephyr/tokens';
import { Stepper } from '@guildhall/ui';
import { DialogForm, TextAreaInput, useField, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useRules } from '../../training/rules';
import { useFinishChange } from '../useChanges';

interface CorrectionDialogProps {
  userId: number;
  balance: number;
  onClose: () => void;
}

export function CorrectionDialog({ userId, balance, onClose }: CorrectionDialogProps): ReactNode {
  const { cap } = useRules().tokens;
  const most = Math.max(cap, balance);
  const finish = useFinishChange(onClose);
  const form = useForm({
    draft: `zephyr.correction.${userId}`,
    saved: { amount: 0, reason: '' },
    submit: ({ values }) =>
      api.client.POST('/zephyr/tokens/holders/{id}/corrections', {
        params: { path: { id: userId } },
        body: values,
      }),
    onSaved: ({ data }) => finish(`The balance is now ${data?.balance}.`),
  });
  // The form holds the difference, so a booking made meanwhile is not undone by the correction.
  const difference = useField<typeof form.values, number | null>({
    form,
    name: 'amount',
    label: 'New balance',
  });
  const amount = difference.value ?? Number.NaN;
  const refusal = Number.isInteger(amount)
    ? refuseCorrection(cap, balance, amount)?.message
    : `Enter a whole number from 0 to ${most}.`;
  const change = `${amount > 0 ? 'Add' : 'Take'} ${counted(Math.abs(amount), 'Token')}`;

  return (
    <DialogForm
      form={form}
      title="Correct balance"
      description={`It is ${balance} of ${cap} now.`}
      submitLabel={refusal ? 'Correct' : change}
      canSubmit={!refusal}
      cancelLabel="Go Back"
      onClose={onClose}
    >
      <Stepper
        {...difference}
        hint={refusal ?? `From ${balance} to ${balance + amount}.`}
        min={0}
        max={most}
        value={balance + amount}
        onChange={(target) => difference.onChange(Number.isNaN(target) ? null : target - balance)}
      />
      <TextAreaInput
        form={form}
        name="reason"
        label="Reason"
        hint="The holder sees this in their ledger."
        required
        rows={3}
        limit={REASON_LIMIT}
      />
    </DialogForm>
  );
}
