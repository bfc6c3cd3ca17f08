import { useSession } from '@guildhall/sdk';
import { ErrorState, NoticePage } from '@guildhall/ui';
import { type ReactNode, useTransition } from 'react';
import { useIsOnline } from '../../platform/browser/presence';

/** For when the server cannot say who is signed in, which must not look like being signed out. */
export function Unreachable(): ReactNode {
  const { refresh } = useSession();
  const [isRetrying, startRetry] = useTransition();
  return (
    <NoticePage>
      <ErrorState
        level={1}
        offline={!useIsOnline()}
        title="Can't reach the club"
        retryLabel="Retry"
        retrying={isRetrying}
        onRetry={() => startRetry(refresh)}
      >
        The server isn't answering. If you were logged in, you still are.
      </ErrorState>
    </NoticePage>
  );
}
