import type { ReactNode } from 'react';
import { Stack } from '../layout/Stack';
import { VisuallyHidden } from '../layout/VisuallyHidden';
import { LoadFailure, type LoadFailureProps, type Retryable } from './LoadFailure';
import { Skeleton } from './Skeleton';

interface LoadedProps<Data> extends LoadFailureProps {
  query: Retryable & { data: Data | undefined };
  /** About that of the content, so that the page does not jump. Several make a stack of cards. */
  height: number | string | (number | string)[];
  children: (data: Data) => ReactNode;
}

/** A query's data, or else its failure, or else a placeholder. Data outlasts a failed refresh. */
export function Loaded<Data>({
  query,
  height,
  children,
  ...failure
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <LoadFailure query={query} {...failure} />;
  return (
    <Stack role="status">
      <VisuallyHidden>Loading...</VisuallyHidden>
      {Object.entries([height].flat()).map(([place, card]) => (
        <Skeleton key={place} shape="card" height={card} />
      ))}
    </Stack>
  );
}
