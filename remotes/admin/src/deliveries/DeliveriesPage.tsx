import { useClub, useToday } from '@guildhall/sdk';
import { Cluster, EmptyState, Loaded, Page, ShowOlder, Switch, Timeline } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import { DeliveryRow } from './DeliveryRow';
import mailbox from './mailbox.svg';
import { useDeliveries } from './useDeliveries';

export function DeliveriesPage(): ReactNode {
  const { timeZone } = useClub();
  const today = useToday();
  const [onlyWritten, setOnlyWritten] = useState(false);
  const query = useDeliveries(onlyWritten);

  function show(deliveries: Schemas['Delivery'][]): ReactNode {
    if (deliveries.length === 0) {
      return (
        <EmptyState title="Nothing has been sent lately">
          Send a notification from the dashboard, and its results appear here.
        </EmptyState>
      );
    }
    return (
      <Timeline items={deliveries} at={(one) => one.created_at} timeZone={timeZone} today={today}>
        {(delivery) => <DeliveryRow delivery={delivery} />}
      </Timeline>
    );
  }

  return (
    <Page>
      <AdminHeader
        title="Deliveries"
        subtitle="Where each notification of the last 30 days ended up."
        art={mailbox}
        tone="accent"
      />
      <Cluster justify="end">
        <Switch
          label="Only those written by an admin"
          checked={onlyWritten}
          onChange={(event) => setOnlyWritten(event.target.checked)}
        />
      </Cluster>
      <Loaded query={query} title="Failed to load the deliveries" height={[120, 120, 120]}>
        {show}
      </Loaded>
      <ShowOlder query={query} />
    </Page>
  );
}
