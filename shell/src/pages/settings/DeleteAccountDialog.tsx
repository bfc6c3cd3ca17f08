import { useSignedInUser, useToast } from '@guildhall/sdk';
import { Name } from '@guildhall/ui';
import { DialogForm, TextInput, useForm } from '@guildhall/ui/form';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { useShell } from '../../platform/shell/ShellContext';

export function DeleteAccountDialog({ onClose }: { onClose(): void }): ReactNode {
  const { username } = useSignedInUser();
  const { session } = useShell();
  const toast = useToast();
  const form = useForm({
    draft: null,
    saved: { username: '' },
    check: (typed) => ({
      username: typed.username.trim() !== username && 'Type your username to confirm.',
    }),
    submit: ({ values }) => api.client.DELETE('/user/data', { body: values }),
    async onSaved() {
      toast.success('Your account has been deleted.');
      await session.logout();
    },
  });

  return (
    <DialogForm
      form={form}
      size="sm"
      submitVariant="danger"
      title="Delete your account?"
      description="This cannot be undone."
      submitLabel="Delete Account"
      onClose={onClose}
    >
      <TextInput
        form={form}
        name="username"
        label="Your username"
        hint={
          <>
            Type <Name>{username}</Name> to confirm.
          </>
        }
        data-autofocus
        autoCapitalize="none"
        spellCheck={false}
      />
    </DialogForm>
  );
}
