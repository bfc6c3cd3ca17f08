import { formatNumber } from '@guildhall/rules/common/counted';
import { START_LEVEL } from '@guildhall/rules/pokebot/levels';
import { describeError, useCapability, useHost, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';

interface FinishSeasonDialogProps {
  season: number;
  onClose: () => void;
}

export function FinishSeasonDialog({ season, onClose }: FinishSeasonDialogProps): ReactNode {
  const { session, club } = useHost();
  const toast = useToast();
  const invalidate = useInvalidate();
  const canNameSeason = useCapability('admin-tools');
  const finish = api.useMutation('post', '/admin/season/finish', {
    async onSuccess({ new_season: next, archived_count: archived }) {
      toast.success(`Season ${next} has begun! Archived ${formatNumber(archived)} Pokémon.`);
      onClose();
      await Promise.allSettled([session.refresh(), club.refresh()]);
    },
    onSettled: () => invalidate('/pokebot/season', '/admin', '/club'),
  });

  return (
    <ConfirmDialog
      danger
      title={`Finish season ${season}?`}
      message={`Every Pokémon is archived with its final rank and reset to level ${START_LEVEL}. Season ${season + 1} starts at once, and everyone then keeps their partner or chooses a new one.`}
      confirmLabel="Finish Season"
      pending={finish.isPending}
      error={finish.error && describeError(finish.error, 'Failed to finish the season')}
      onConfirm={() => finish.mutate({ params: { query: canNameSeason ? { season } : {} } })}
      onClose={onClose}
    >
      <Alert tone="warning">This cannot be undone.</Alert>
    </ConfirmDialog>
  );
}
