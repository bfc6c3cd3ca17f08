import { useInvalidate } from '@guildhall/sdk';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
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

export function useReleaseChange(remote: string): UseMutationResult<unknown, Error, ReleaseChange> {
  const invalidate = useInvalidate();
  return useMutation({
    mutationFn: (change: ReleaseChange) => send(remote, change),
    onSettled: () => invalidate('/releases'),
  });
}
