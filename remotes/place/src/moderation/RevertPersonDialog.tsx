import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { describeError } from '@guildhall/sdk';
import { ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';

export interface Artist {
  id: number;
  name: string;
  pixels_showing?: number;
}

interface RevertPersonDialogProps {
  artist: Artist;
  onReverted(count: number): void;
  onClose(): void;
}

export function RevertPersonDialog({
  artist,
  onReverted,
  onClose,
}: RevertPersonDialogProps): ReactNode {
  const revert = api.useMutation('post', '/place/reverts', {
    onSuccess: ({ reverted }) => onReverted(reverted),
  });
  const showing = counted(artist.pixels_showing ?? 0, 'pixel');
  return (
    <ConfirmDialog
      danger
      title={`Revert ${isolate(artist.name)}?`}
      message={`They have ${showing} on the board. Each goes back to the last colour that someone else gave it, and leaves the time-lapse. This cannot be undone.`}
      confirmLabel="Revert"
      pending={revert.isPending}
      error={revert.error && describeError(revert.error, 'Failed to revert')}
      onConfirm={() => revert.mutate({ body: { user_id: artist.id } })}
      onClose={onClose}
    />
  );
}
