import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import { useCapability, useLive } from '@guildhall/sdk';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { Link } from '../../platform/routing/Link';
import styles from './InboxBell.module.css';

const HIGHEST_SHOWN = 9;

function CountingBell(): ReactNode {
  const unread = api.useQuery('get', '/notifications/inbox/unread').data?.unread ?? 0;
  const count = unread > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : unread;
  useLive('inbox', ['/notifications/inbox/unread']);

  return (
    <Link
      to={INBOX_PATH}
      className={styles.bell}
      aria-label={unread ? `Inbox, ${count} unread` : 'Inbox'}
    >
      <Bell size={20} />
      {unread > 0 && (
        <span key={unread} className={styles.count}>
          {count}
        </span>
      )}
    </Link>
  );
}

export function InboxBell(): ReactNode {
  return useCapability('inbox') && <CountingBell />;
}
