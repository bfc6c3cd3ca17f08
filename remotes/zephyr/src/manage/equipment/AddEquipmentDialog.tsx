import { describeError } from '@guildhall/sdk';
import { FormDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { useFinishChange } from '../useFinishChange';
import { EquipmentFields, problemWith } from './EquipmentFields';

export function AddEquipmentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState({ name: '', amount: 1 });
  const finish = useFinishChange(onClose);
  const adding = api.useMutation('post', '/zephyr/equipment', {
    onSuccess: ({ name }) => finish(`${name} was added.`),
  });

  return (
    <FormDialog
      title="Add equipment"
      submitLabel="Add"
      disabledReason={problemWith(draft)}
      cancelLabel="Go back"
      pending={adding.isPending}
      error={adding.error && describeError(adding.error)}
      onSubmit={() => adding.mutate({ body: draft })}
      onClose={onClose}
    >
      <EquipmentFields draft={draft} onChange={setDraft} />
    </FormDialog>
  );
}
