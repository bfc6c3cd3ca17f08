import { INBOX_DAYS } from '@guildhall/rules/notifications';
import { Alert, Button, ButtonLink, EmptyState, Loaded, Stack } from '@guildhall/ui';
import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SettingsPage } from '../settings/SettingsPage';
import { InboxCard } from './InboxCard';
import { useInbox } from './useInbox';

export function InboxPage(): ReactNode {
  const { inbox, isNew } = useInbox();
  const settingsLink = (
    <ButtonLink
      as={Link}
      to="/user/notifications"
      variant="secondary"
      size="sm"
      icon={<Settings />}
    >
      Settings
    </ButtonLink>
  );

  return (
    <SettingsPage
      title="Inbox"
      subtitle={`Your notifications of the last ${INBOX_DAYS} days.`}
      actions={settingsLink}
    >
      <Loaded query={inbox} compact title="Failed to load your inbox." height="20rem">
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState title="Nothing here yet">
              Reminders, changes to your events and news from the club will land here.
            </EmptyState>
          ) : (
            <Stack as="ul" gap={3} aria-label="Notifications">
              {entries.map((entry) => (
                <li key={entry.id}>
                  <InboxCard entry={entry} isNew={isNew(entry)} />
                </li>
              ))}
            </Stack>
          )
        }
      </Loaded>
      {inbox.isFetchNextPageError && <Alert tone="danger">Failed to load older ones.</Alert>}
      {inbox.hasNextPage && (
        <Button
          variant="secondary"
          pending={inbox.isFetchingNextPage}
          onClick={() => inbox.fetchNextPage()}
        >
          Show Older
        </Button>
      )}
    </SettingsPage>
  );
}
