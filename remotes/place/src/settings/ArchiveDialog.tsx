import { useInvalidate, useToast } from '@guildhall/sdk';
import { DialogForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../api/api';

export function ArchiveDialog({ onClose }: { onClose(): void }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: 'place.archive',
    saved: { name: '' },
    submit: ({ values }) => api.client.POST('/place/archives', { body: values }),
    failure: 'Failed to archive the board',
    onSaved() {
      onClose();
      toast.success('The board is archived, and a blank one is open');
      return invalidate('/place');
    },
  });
  return (
    <DialogForm
      form={form}
      title="Archive the board"
      description="Nobody can draw on it again, and it forgets who placed each pixel. This cannot be undone."
      submitLabel="Archive"
      onClose={onClose}
    >
      <TextInput form={form} name="name" label="Name" required limit={60} />
    </DialogForm>
  );
}
