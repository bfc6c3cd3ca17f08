import { ApiError, describeError } from '@guildhall/sdk';
import { ErrorState } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface LoadFailureProps {
  title: string;
  query: { error: unknown; isFetching: boolean; refetch(): unknown };
  compact?: boolean;
}

export function LoadFailure({ title, query, compact }: LoadFailureProps): ReactNode {
  const { error } = query;
  return (
    <ErrorState
      title={title}
      compact={compact}
      offline={error instanceof ApiError && error.code === 'offline'}
      retrying={query.isFetching}
      onRetry={query.refetch}
    >
      {describeError(error)}
    </ErrorState>
  );
}
