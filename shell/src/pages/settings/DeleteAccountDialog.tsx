import { describeError, useSignedInUser, useToast } from '@guildhall/sdk';
import { FormDialog, TextField } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import { useShell } from '../../platform/shell/ShellContext';

export function DeleteAccountDialog({ onClose }: { onClose(): void }): ReactNode {
  const { username } = useSignedInUser();
  const { session } = useShell();
  const toast = useToast();
  const [typed, setTyped] = useState('');
  const deleting = api.useMutation('delete', '/user/data', {
    async onSuccess() {
      toast.success('Your account has been deleted.');
      await session.logout();
    },
  });

  return (
    <FormDialog
      size="sm"
      submitVariant="danger"
      title="Delete your account?"
      description="This cannot be undone."
      submitLabel="Delete Account"
      pending={deleting.isPending}
      error={deleting.error && describeError(deleting.error)}
      onSubmit={() => deleting.mutate({ body: { username: typed } })}
      onClose={onClose}
    >
      <TextField
        label="Your username"
        hint={`Type ${username} to confirm.`}
        data-autofocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}
