import { describeError, useToast } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { type ReleaseChange, useReleaseChange } from './useReleaseChange';

interface ChangeDialogProps {
  remote: string;
  change: ReleaseChange;
  onClose(): void;
}

const PINNED = 'It stays through restarts and upgrades, until you unpin.';
const WORDING = {
  promote: { verb: 'Promote', afterwards: PINNED },
  rollback: { verb: 'Roll back', afterwards: PINNED },
  unpin: { verb: 'Unpin', afterwards: 'From now on it changes with every upgrade of the server.' },
};

export function ChangeDialog({ remote, change, onClose }: ChangeDialogProps): ReactNode {
  const toast = useToast();
  const { mutate, isPending, error } = useReleaseChange(remote);
  const { verb, afterwards } = WORDING[change.action];
  const message = change.to
    ? `Everyone gets ${change.to} on their next page load. ${afterwards}`
    : `No build of ${remote} comes with the server, so its pages and menu go offline.`;

  function onSuccess(): void {
    toast.success(change.to ? `${remote} ${change.to} is live.` : `${remote} is offline.`);
    onClose();
  }

  return (
    <ConfirmDialog
      title={`${verb} ${remote}?`}
      message={message}
      confirmLabel={verb}
      danger={!change.to}
      pending={isPending}
      error={error && describeError(error)}
      onConfirm={() => mutate(change, { onSuccess })}
      onClose={onClose}
    />
  );
}
