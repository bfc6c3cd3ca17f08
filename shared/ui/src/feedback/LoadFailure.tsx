import type { ReactNode } from 'react';
import type { EmptyStateProps } from './EmptyState';
import { ErrorState } from './ErrorState';

/** The part of a query that says why it failed, and tries it again. */
export interface Retryable {
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

export interface LoadFailureProps
  extends Partial<Pick<EmptyStateProps, 'title' | 'compact' | 'level'>> {
  query: Retryable;
}

/** Stands in for what a query could not load. An error with the code `offline` blames the network. */
export function LoadFailure({ query, ...look }: LoadFailureProps): ReactNode {
  const { error, isFetching, refetch } = query;
  const cause = error instanceof Error ? error : undefined;
  const isOffline = cause && 'code' in cause && cause.code === 'offline';
  return (
    <ErrorState {...look} offline={isOffline} retrying={isFetching} onRetry={refetch}>
      {cause?.message}
    </ErrorState>
  );
}
