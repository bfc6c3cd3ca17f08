import { ApiError, describeError } from '@guildhall/sdk';
import { ErrorState } from '@guildhall/ui';
import type { ReactNode } from 'react';

/** The part of a query that says why it failed, and tries it again. */
export interface Retryable {
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

interface LoadFailureProps {
  query: Retryable;
  title?: string;
  compact?: boolean;
  level?: 1 | 2 | 3;
}

export function LoadFailure({ query, ...look }: LoadFailureProps): ReactNode {
  const { error, isFetching, refetch } = query;
  const isOffline = error instanceof ApiError && error.status === 0;
  return (
    <ErrorState {...look} offline={isOffline} retrying={isFetching} onRetry={refetch}>
      {describeError(error)}
    </ErrorState>
  );
}
