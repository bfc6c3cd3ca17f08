import { INBOX_DAYS } from '@guildhall/rules/common/notifications';
import { useClub, useToday } from '@guildhall/sdk';
import { EmptyState, Loaded, ShowOlder, Timeline } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { AccountPage } from '../account/AccountPage';
import { InboxRow } from './InboxRow';
import { type InboxEntry, useInbox } from './useInbox';

const SUBTITLE = (
  <>
    Your notifications of the last {INBOX_DAYS} days.{' '}
    <Link to="/user/notifications">Choose topics</Link>
  </>
);

export function InboxPage(): ReactNode {
  const { inbox, isNew } = useInbox();
  const { timeZone } = useClub();
  const today = useToday();

  function list(entries: InboxEntry[]): ReactNode {
    if (entries.length === 0) {
      return (
        <EmptyState title="Nothing here yet">
          Reminders, changes to your events and news from the club will land here.
        </EmptyState>
      );
    }
    return (
      <Timeline items={entries} at={(entry) => entry.created_at} timeZone={timeZone} today={today}>
        {(entry) => <InboxRow entry={entry} isNew={isNew(entry)} />}
      </Timeline>
    );
  }

  return (
    <AccountPage title="Inbox" subtitle={SUBTITLE}>
      <Loaded query={inbox} compact title="Failed to load your inbox." height={[112, 112, 112]}>
        {list}
      </Loaded>
      <ShowOlder query={inbox} />
    </AccountPage>
  );
}
