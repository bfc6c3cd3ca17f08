import { Skeleton, VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { LoadFailure, type Retryable } from '../loading/LoadFailure';

interface LoadedProps<Data> {
  query: Retryable & { data: Data | undefined };
  /** What is being loaded, such as "the equipment". */
  what: string;
  /** About as high as the content will be. */
  height: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is on its way, or why it failed. */
export function Loaded<Data>({ query, what, height, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <LoadFailure query={query} level={3} title={`Could not load ${what}`} />;
  return (
    <div role="status">
      <VisuallyHidden>Loading {what}…</VisuallyHidden>
      <Skeleton shape="card" height={height} />
    </div>
  );
}
