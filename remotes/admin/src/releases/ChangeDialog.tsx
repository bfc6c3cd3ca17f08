import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/api';

/** A step from the version that is live to another. Null is none: the remote is offline. */
export type ReleaseChange = { from: string | null } & (
  | { action: 'promote' | 'rollback'; to: string }
  | { action: 'unpin'; to: string | null }
);

function send(remote: string, change: ReleaseChange): Promise<unknown> {
  const path = { remote };
  switch (change.action) {
    case 'promote':
      return api.client.POST('/releases/{remote}/promote', {
        params: { path },
        body: { version: change.to },
      });
    case 'rollback':
      return api.client.POST('/releases/{remote}/rollback', {
        params: { path, query: { from: change.from ?? undefined } },
      });
    case 'unpin':
      return api.client.POST('/releases/{remote}/unpin', { params: { path } });
  }
}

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
  const invalidate = useInvalidate();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(remote, change),
    onSettled: () => invalidate('/releases'),
  });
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
      onConfirm={() => mutate(undefined, { onSuccess })}
      onClose={onClose}
    />
  );
}
