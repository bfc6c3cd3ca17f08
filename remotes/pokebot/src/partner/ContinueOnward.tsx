import { useHost, useReturnPath, useSession } from '@guildhall/sdk';
import { Skeleton } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';

/**
 * Leaves a guard page for wherever the user was going. The session is refreshed first, or the
 * guard would send them straight back.
 */
export function ContinueOnward(): ReactNode {
  const { refresh } = useSession();
  const { club } = useHost();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const destination = useReturnPath('/pokebot');

  useEffect(() => {
    let isStillHere = true;
    function leave(): void {
      // All that is cached describes the time before this partner.
      queryClient.removeQueries({ type: 'inactive' });
      if (isStillHere) navigate(destination, { replace: true });
    }
    // A new season has a name and an end of its own.
    void club.refresh();
    refresh().then(leave, leave);
    return () => {
      isStillHere = false;
    };
  }, [refresh, club, queryClient, navigate, destination]);

  return <Skeleton shape="card" height="30rem" />;
}
