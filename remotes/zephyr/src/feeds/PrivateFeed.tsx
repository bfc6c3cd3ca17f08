import { describeError, useInvalidate } from '@guildhall/sdk';
import { Alert, Button, ConfirmDialog, LoadFailure, Skeleton } from '@guildhall/ui';
import { Link2, Link2Off } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { FeedAddress } from './FeedAddress';

export function PrivateFeed(): ReactNode {
  const invalidate = useInvalidate();
  const [isRevoking, setRevoking] = useState(false);
  const feed = api.useQuery('get', '/zephyr/feed');
  const onSuccess = () => invalidate('/zephyr/feed').then(() => setRevoking(false));
  const creation = api.useMutation('post', '/zephyr/feed', { onSuccess });
  const revocation = api.useMutation('delete', '/zephyr/feed', { onSuccess });

  if (feed.isPending) return <Skeleton shape="card" height="2.75rem" />;
  if (!feed.data) return <LoadFailure query={feed} compact level={3} />;

  if (!feed.data.url) {
    return (
      <>
        <Button icon={<Link2 />} pending={creation.isPending} onClick={() => creation.mutate({})}>
          Create my private address
        </Button>
        {creation.error && <Alert tone="danger">{describeError(creation.error)}</Alert>}
      </>
    );
  }

  return (
    <FeedAddress label="Private feed address" url={feed.data.url}>
      <Button variant="secondary" size="sm" icon={<Link2Off />} onClick={() => setRevoking(true)}>
        Revoke
      </Button>
      <ConfirmDialog
        open={isRevoking}
        danger
        title="Revoke this address?"
        message="Calendars that use it stop updating. You can create a new address afterwards."
        confirmLabel="Revoke Address"
        pending={revocation.isPending}
        error={revocation.error && describeError(revocation.error)}
        onConfirm={() => revocation.mutate({})}
        onClose={() => setRevoking(false)}
      />
    </FeedAddress>
  );
}
