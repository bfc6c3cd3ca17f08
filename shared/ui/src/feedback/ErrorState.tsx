import { HeartCrack, RotateCw, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../actions/Button';
import { EmptyState, type EmptyStateProps } from './EmptyState';

interface ErrorStateProps
  extends Partial<Pick<EmptyStateProps, 'title' | 'children' | 'action' | 'compact' | 'level'>> {
  /** The network is at fault, not the server. */
  offline?: boolean;
  onRetry?: () => void;
  retryLabel?: string;
  retrying?: boolean;
}

/** Draws an icon, not an illustration, since an image may not load when this is needed. */
export function ErrorState({
  offline,
  title,
  children,
  onRetry,
  retryLabel = 'Try Again',
  retrying,
  action,
  ...rest
}: ErrorStateProps): ReactNode {
  const retry = onRetry && (
    <Button icon={<RotateCw />} pending={retrying} onClick={() => onRetry()}>
      {retryLabel}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        {...rest}
        title={title ?? (offline ? "You're offline" : 'Something went wrong')}
        icon={offline ? <WifiOff /> : <HeartCrack />}
        tone={offline ? 'info' : 'danger'}
        action={
          (retry || action) && (
            <>
              {retry}
              {action}
            </>
          )
        }
      >
        {children ?? (offline && 'Check your connection, then try again.')}
      </EmptyState>
    </div>
  );
}
