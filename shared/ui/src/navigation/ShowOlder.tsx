import type { ReactNode } from 'react';
import { Button } from '../actions/Button';
import { Alert } from '../feedback/Alert';
import { returnFocus } from '../focus/returnFocus';
import { Stack } from '../layout/Stack';

/** The part of an infinite query that fetches more. */
interface Extensible {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

/** Ends a newest-first list, for as long as there is more of it. */
export function ShowOlder({ query }: { query: Extensible }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Stack ref={returnFocus} align="center">
      {query.isFetchNextPageError && <Alert tone="danger">Failed to load older ones.</Alert>}
      <Button
        variant="secondary"
        pending={query.isFetchingNextPage}
        onClick={() => query.fetchNextPage()}
      >
        Show Older
      </Button>
    </Stack>
  );
}
