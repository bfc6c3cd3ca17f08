import { useStore } from '@guildhall/sdk';
import type { RegistryRemote } from '@guildhall/sdk/contract';
import { Button, ErrorState, NoticePage } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useIsOnline } from '../../platform/browser/presence';
import { useShell } from '../../platform/shell/ShellContext';

/** Stands in for a remote, or without `remote` for one of the shell's own pages. */
export function PageFailure({ remote }: { remote?: RegistryRemote }): ReactNode {
  const { screen, registry } = useShell();
  const isRetrying = useStore(screen.isLoading);
  const isOnline = useIsOnline();
  const name = remote?.manifest.navigation?.label ?? 'This page';

  // Its team may have rolled back meanwhile.
  const retry = () => registry.refresh().then(screen.retry);
  // The shell's own files are gone after an upgrade, and only a new page knows the new ones.
  const reload = !remote && isOnline && (
    <Button variant="secondary" onClick={() => location.reload()}>
      Reload
    </Button>
  );

  return (
    <NoticePage>
      <ErrorState
        level={1}
        offline={!isOnline}
        title={isOnline ? `${name} couldn't load` : undefined}
        retryLabel="Retry"
        retrying={isRetrying}
        onRetry={retry}
        action={reload}
      >
        {isOnline ? 'Give it another go in a moment.' : undefined}
      </ErrorState>
    </NoticePage>
  );
}
