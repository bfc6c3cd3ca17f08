import { ApiError, describeError } from '@guildhall/sdk';
import { ErrorState } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface LoadFailureProps {
  title: string;
  query: { error: unknown; isFetching: boolean; refetch(): unknown };
  /** Inside a section, which has a heading of its own. */
  nested?: boolean;
}

export function LoadFailure({ title, query, nested }: LoadFailureProps): ReactNode {
  return (
    <ErrorState
      title={title}
      level={nested ? 3 : 2}
      compact={nested}
      offline={query.error instanceof ApiError && query.error.code === 'offline'}
      retrying={query.isFetching}
      onRetry={query.refetch}
    >
      {describeError(query.error)}
    </ErrorState>
  );
}
