import { counted } from '@guildhall/rules/common/counted';
import { nextTrainingDay } from '@guildhall/rules/zephyr/clubRules';
import { type DayRange, refuseEnded, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { useToday } from '@guildhall/sdk';
import { DialogForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { describeRange } from '../../dates/days';
import { useRules } from '../../training/rules';
import { ImpactPreview } from '../ImpactPreview';
import { RangeFields } from '../RangeFields';
import { useFinishChange } from '../useChanges';

export function CloseDaysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const today = useToday();
  const day = nextTrainingDay(useRules(), today) ?? today;
  const finish = useFinishChange(onClose);
  const form = useForm({
    draft: 'zephyr.closure',
    saved: { from: day, to: day, reason: '' },
    submit: ({ values }) => api.client.POST('/zephyr/closures', { body: values }),
    onSaved: (_, closure) => finish(`Closed: ${describeRange(closure)}.`),
  });
  const range = { from: form.values.from, to: form.values.to };
  const refusal = refuseRange(range) ?? refuseEnded(range, today);

  const impact = api.useQuery(
    'get',
    '/zephyr/closures/impact',
    { params: { query: range } },
    { enabled: !refusal, gcTime: 0 },
  );

  // A one-day closure stays one day long when its date is changed.
  function changeRange({ from, to }: DayRange): void {
    const movesOneDay = range.from === range.to && from !== range.from;
    form.setValue('from', from);
    form.setValue('to', movesOneDay ? from : to);
  }

  const affected = impact.data?.reservations.length ?? 0;
  return (
    <DialogForm
      form={form}
      title="Close days"
      description="One day or a range. Both dates are included."
      submitLabel={
        affected > 0 ? `Close and Cancel ${counted(affected, 'Reservation')}` : 'Close Days'
      }
      submitVariant={affected > 0 ? 'danger' : 'primary'}
      canSubmit={!refusal && impact.data !== undefined}
      cancelLabel="Go Back"
      onClose={onClose}
    >
      <RangeFields range={range} min={today} error={refusal?.message} onChange={changeRange} />
      <TextInput
        form={form}
        name="reason"
        label="Reason"
        hint="Members see this."
        placeholder="Exam week"
        required
        limit={200}
      />
      {!refusal && <ImpactPreview query={impact} />}
    </DialogForm>
  );
}
