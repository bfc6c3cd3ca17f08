import type { Area } from '@guildhall/rules/place/board';
import { DialogForm, SelectInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';

const MOMENTS = [
  { value: 10, label: 'As it was 10 minutes ago' },
  { value: 60, label: 'As it was an hour ago' },
  { value: 6 * 60, label: 'As it was 6 hours ago' },
  { value: 24 * 60, label: 'As it was a day ago' },
  { value: 7 * 24 * 60, label: 'As it was a week ago' },
  { value: null, label: 'Blank' },
];

const START: Pick<Schemas['PlaceAreaRevert'], 'minutes'> = { minutes: 60 };

interface RevertAreaDialogProps {
  area: Area;
  onReverted(count: number): void;
  onClose(): void;
}

export function RevertAreaDialog({ area, onReverted, onClose }: RevertAreaDialogProps): ReactNode {
  const form = useForm({
    draft: null,
    saved: START,
    submit: ({ values }) =>
      bodyOf(api.client.POST('/place/area-reverts', { body: { ...area, ...values } })),
    failure: 'Failed to revert the area',
    onSaved: ({ reverted }) => onReverted(reverted),
  });
  return (
    <DialogForm
      form={form}
      title={`Revert ${area.width} × ${area.height} pixels?`}
      description="What anyone has placed there since is taken back, and leaves the time-lapse. This cannot be undone."
      submitLabel="Revert"
      onClose={onClose}
    >
      <SelectInput form={form} name="minutes" label="Make the area" options={MOMENTS} />
    </DialogForm>
  );
}
