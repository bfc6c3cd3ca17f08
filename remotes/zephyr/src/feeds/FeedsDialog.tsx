import { describeError, useHost, useInvalidate, useUser } from '@guildhall/sdk';
import {
  Alert,
  Button,
  ButtonLink,
  Cluster,
  ConfirmDialog,
  CopyField,
  Dialog,
  LoadFailure,
  Section,
  Skeleton,
} from '@guildhall/ui';
import { CalendarPlus, Globe, KeyRound, Link2, Link2Off } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';

export function FeedsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { apiUrl } = useHost();
  const user = useUser();

  return (
    <Dialog
      title="Calendar feeds"
      description="Add an address to your calendar app once, and it keeps itself up to date."
      onClose={onClose}
    >
      <Section level={3} icon={<Globe />} title="All club events">
        <FeedAddress label="Public feed address" url={`${apiUrl}/zephyr/calendar.ics`} />
      </Section>
      {user && (
        <>
          <hr />
          <Section
            level={3}
            icon={<KeyRound />}
            title="Just yours"
            description="The events you joined and your reservations. Anyone who has the address can read them."
          >
            <PrivateFeed />
          </Section>
        </>
      )}
    </Dialog>
  );
}

function PrivateFeed(): ReactNode {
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
          Create My Private Address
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

interface FeedAddressProps {
  label: string;
  url: string;
  /** More buttons. */
  children?: ReactNode;
}

function FeedAddress({ label, url, children }: FeedAddressProps): ReactNode {
  return (
    <>
      <CopyField label={label} value={url} />
      <Cluster>
        <ButtonLink
          href={url.replace(/^https?:/, 'webcal:')}
          variant="secondary"
          size="sm"
          icon={<CalendarPlus />}
        >
          Open in Calendar App
        </ButtonLink>
        {children}
      </Cluster>
    </>
  );
}
