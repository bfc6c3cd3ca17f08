import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/api';

/** A step back from a version that is running to another. Null is none: the remote is offline. */
export interface ReleaseChange {
  action: 'rollback' | 'withdraw' | 'unpin';
  from: string | null;
  to: string | null;
}

function send(remote: string, { action, from }: ReleaseChange): Promise<unknown> {
  const path = { remote };
  if (action === 'unpin') return api.client.POST('/releases/{remote}/unpin', { params: { path } });
  return api.client.POST('/releases/{remote}/rollback', {
    params: { path, query: { from: from ?? undefined } },
  });
}

interface ChangeDialogProps {
  remote: string;
  change: ReleaseChange;
  onClose(): void;
}

const WORDING = {
  rollback: {
    verb: 'Roll back',
    afterwards: 'It stays through restarts and upgrades, until you unpin.',
  },
  withdraw: { verb: 'Withdraw', afterwards: 'The partial release can be promoted again later.' },
  unpin: { verb: 'Unpin', afterwards: 'From now on it changes with every upgrade of the server.' },
};

export function ChangeDialog({ remote, change, onClose }: ChangeDialogProps): ReactNode {
  const { action, from, to } = change;
  const toast = useToast();
  const invalidate = useInvalidate();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(remote, change),
    onSettled: () => invalidate('/releases'),
  });
  const { verb, afterwards } = WORDING[action];
  const message = to
    ? `Everyone gets ${to} on their next page load. ${afterwards}`
    : `No build of ${remote} comes with the server, so its pages and menu go offline.`;

  function onSuccess(): void {
    toast.success(to ? `${remote} ${to} is live.` : `${remote} is offline.`);
    onClose();
  }

  return (
    <ConfirmDialog
      title={action === 'withdraw' ? `${verb} ${remote} ${from}?` : `${verb} ${remote}?`}
      message={message}
      confirmLabel={action === 'rollback' ? 'Roll Back' : verb}
      danger={!to}
      pending={isPending}
      error={error && describeError(error)}
      onConfirm={() => mutate(undefined, { onSuccess })}
      onClose={onClose}
    />
  );
}
