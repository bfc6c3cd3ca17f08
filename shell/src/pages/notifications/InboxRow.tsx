import { formatInstant } from '@guildhall/rules/common/clubTime';
import { localPath, useClub } from '@guildhall/sdk';
import { Badge, IconRow, lookOf } from '@guildhall/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import styles from './InboxRow.module.css';
import type { InboxEntry } from './useInbox';

/** A link to the page concerned, if there is one. */
export function InboxRow({ entry, isNew }: { entry: InboxEntry; isNew: boolean }): ReactNode {
  const { timeZone } = useClub();
  const { Icon, tone } = lookOf(entry.look);
  const to = localPath(entry.url, '');
  const time = formatInstant(entry.created_at, timeZone, { timeStyle: 'short' });

  const row = (
    <IconRow icon={<Icon />} tone={tone} title={entry.title} end={to && <ChevronRight />}>
      <span className={styles.message}>{entry.message}</span>
      <span className={styles.meta}>
        <time dateTime={entry.created_at}>{time}</time>
        {isNew && (
          <Badge solid tone="accent">
            New
          </Badge>
        )}
      </span>
    </IconRow>
  );
  return to ? <Link to={to}>{row}</Link> : row;
}
