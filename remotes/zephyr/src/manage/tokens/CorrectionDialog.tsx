import { counted } from '@guildhall/rules/common/counted';
import { REASON_LIMIT } from '@guildhall/rules/zephyr/cancellation';
import { refuseCorrection, TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { describeError, useLeaveGuard } from '@guildhall/sdk';
import { FormDialog, Stepper, TextArea } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { useFinishChange } from '../useFinishChange';

interface CorrectionDialogProps {
  userId: number;
  balance: number;
  onClose: () => void;
}

export function CorrectionDialog({ userId, balance, onClose }: CorrectionDialogProps): ReactNode {
  // The difference is what is kept, so a booking made meanwhile is not undone by the correction.
  const [amount, setAmount] = useState(0);
  const [reason, setReason] = useState('');
  useLeaveGuard(reason !== '');
  const finish = useFinishChange(onClose);
  const saving = api.useMutation('post', '/zephyr/tokens/holders/{id}/corrections', {
    onSuccess: (ledger) => finish(`The balance is now ${ledger.balance}.`),
  });

  const refusal = refuseCorrection(balance, amount);
  const change = `${amount > 0 ? 'Add' : 'Take'} ${counted(Math.abs(amount), 'token')}`;
  return (
    <FormDialog
      title="Correct balance"
      description={`It is ${balance} of ${TOKEN_CAP} now.`}
      submitLabel={refusal ? 'Correct' : change}
      disabledReason={reason.trim() ? null : 'Give a reason.'}
      canSubmit={!refusal}
      cancelLabel="Go back"
      pending={saving.isPending}
      error={saving.error && describeError(saving.error)}
      onSubmit={() => saving.mutate({ params: { path: { id: userId } }, body: { amount, reason } })}
      onClose={onClose}
    >
      <Stepper
        label="New balance"
        hint={refusal?.message ?? `From ${balance} to ${balance + amount}.`}
        min={0}
        max={TOKEN_CAP}
        value={balance + amount}
        onChange={(target) => setAmount(target - balance)}
      />
      <TextArea
        label="Reason"
        hint="The holder sees this in their ledger."
        required
        rows={3}
        limit={REASON_LIMIT}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
