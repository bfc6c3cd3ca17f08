import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { isTrainingDay } from '@guildhall/rules/zephyr/booking';
import { type DayRange, refuseEnded, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { describeError, useLeaveGuard, useToday } from '@guildhall/sdk';
import { FormDialog, TextField } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { describeRange } from '../../dates/days';
import { ImpactPreview } from '../ImpactPreview';
import { RangeFields } from '../RangeFields';
import { useFinishChange } from '../useFinishChange';

function nextTraining(today: Day): DayRange {
  const day = isTrainingDay(today) ? today : addDays(mondayOf(today), 7);
  return { from: day, to: day };
}

export function CloseDaysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const today = useToday();
  const [range, setRange] = useState(nextTraining(today));
  const [reason, setReason] = useState('');
  useLeaveGuard(reason !== '');
  const refusal = refuseRange(range) ?? refuseEnded(range, today);

  const impact = api.useQuery(
    'get',
    '/zephyr/closures/impact',
    { params: { query: range } },
    { enabled: !refusal, gcTime: 0 },
  );
  const finish = useFinishChange(onClose);
  const closing = api.useMutation('post', '/zephyr/closures', {
    onSuccess: (closure) => finish(`Closed: ${describeRange(closure)}.`),
  });

  // A one-day closure stays one day long when its date is changed.
  function changeRange({ from, to }: DayRange): void {
    const movesOneDay = range.from === range.to && from !== range.from;
    setRange({ from, to: movesOneDay ? from : to });
  }

  const affected = impact.data?.reservations.length ?? 0;
  return (
    <FormDialog
      title="Close days"
      description="One day or a range. Both dates are included."
      submitLabel={
        affected > 0 ? `Close and cancel ${counted(affected, 'reservation')}` : 'Close days'
      }
      submitVariant={affected > 0 ? 'danger' : 'primary'}
      disabledReason={reason.trim() ? null : 'Give a reason.'}
      canSubmit={!refusal && impact.data !== undefined}
      cancelLabel="Go back"
      pending={closing.isPending}
      error={closing.error && describeError(closing.error)}
      onSubmit={() => closing.mutate({ body: { ...range, reason } })}
      onClose={onClose}
    >
      <RangeFields range={range} min={today} error={refusal?.message} onChange={changeRange} />
      <TextField
        label="Reason"
        hint="Members see this."
        placeholder="Exam week"
        required
        maxLength={200}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      {!refusal && <ImpactPreview query={impact} />}
    </FormDialog>
  );
}
