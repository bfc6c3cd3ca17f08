import { ApiError } from '@guildhall/sdk';
import { ErrorState, Skeleton, VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  query: { data?: Data; error: unknown; isFetching: boolean; refetch(): unknown };
  failure: string;
  /** About the height of the content, so that the page does not jump. */
  height: string;
  children(data: Data): ReactNode;
}

/** A query's data once it is there. A failed refetch leaves what is shown, and what was typed. */
export function Loaded<Data>({ query, failure, height, children }: LoadedProps<Data>): ReactNode {
  const { data, error, isFetching, refetch } = query;
  if (data !== undefined) return children(data);

  if (error) {
    const isOffline = error instanceof ApiError && error.status === 0;
    return (
      <ErrorState compact offline={isOffline} onRetry={refetch} retrying={isFetching}>
        {failure}
      </ErrorState>
    );
  }
  return (
    <div role="status">
      <VisuallyHidden>Loading</VisuallyHidden>
      <Skeleton shape="card" height={height} />
    </div>
  );
}
