import {
  Button,
  Cluster,
  EmptyState,
  LoadFailure,
  Page,
  PageHeader,
  Skeleton,
  Stack,
  Switch,
} from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { DeliveryCard } from './DeliveryCard';
import { useDeliveries } from './useDeliveries';

export function DeliveriesPage(): ReactNode {
  const [onlyWritten, setOnlyWritten] = useState(false);
  const query = useDeliveries(onlyWritten);
  return (
    <Page>
      <PageHeader
        title="Deliveries"
        subtitle="Where each notification of the last 30 days ended up."
        actions={
          <Switch
            label="Only those written by an admin"
            checked={onlyWritten}
            onChange={(event) => setOnlyWritten(event.target.checked)}
          />
        }
      />
      <Stack>
        {query.isPending &&
          [1, 2, 3].map((key) => <Skeleton key={key} shape="card" height={150} />)}
        {query.data?.map((delivery) => (
          <DeliveryCard key={delivery.id} delivery={delivery} />
        ))}
        {query.data?.length === 0 && (
          <EmptyState title="Nothing has been sent lately">
            Send a notification from the dashboard, and its results appear here.
          </EmptyState>
        )}
        {query.isError && <LoadFailure title="Failed to load the deliveries" query={query} />}
      </Stack>
      {query.hasNextPage && (
        <Cluster justify="center">
          <Button
            variant="secondary"
            pending={query.isFetchingNextPage}
            onClick={() => query.fetchNextPage()}
          >
            Show Older
          </Button>
        </Cluster>
      )}
    </Page>
  );
}
