import { useInvalidate } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { InlineForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../api/api';

export function NoteForm(): ReactNode {
  const invalidate = useInvalidate();
  const form = useForm({
    draft: 'starter.note',
    saved: { text: '' },
    startsOver: true,
    submit: ({ values }) => api.client.POST('/services/starter/notes', { body: values }),
    onSaved: () => invalidate('/services/starter/notes'),
    failure: 'Failed to save the note',
  });

  return (
    <InlineForm form={form}>
      <TextInput form={form} name="text" label="Your note" required limit={200} />
      <Button type="submit" pending={form.isSaving}>
        Save
      </Button>
    </InlineForm>
  );
}
