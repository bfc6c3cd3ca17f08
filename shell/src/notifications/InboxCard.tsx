import type { Topic } from '@guildhall/rules/notifications';
import { localPath, useClub } from '@guildhall/sdk';
import { Badge, Card, type Tone } from '@guildhall/ui';
import {
  CalendarDays,
  ChevronRight,
  Gamepad2,
  type LucideIcon,
  Megaphone,
  Monitor,
  Wind,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { IconRow } from '../settings/IconRow';
import styles from './InboxCard.module.css';
import type { InboxEntry } from './useInbox';

const LOOKS: Record<Topic, { Icon: LucideIcon; tone: Tone }> = {
  general: { Icon: Megaphone, tone: 'primary' },
  zephyr: { Icon: Wind, tone: 'success' },
  events: { Icon: CalendarDays, tone: 'accent' },
  reservations: { Icon: Monitor, tone: 'info' },
  pokebot: { Icon: Gamepad2, tone: 'warning' },
};

/** A link to the page concerned, if there is one. */
export function InboxCard({ entry, isNew }: { entry: InboxEntry; isNew: boolean }): ReactNode {
  const { timeZone } = useClub();
  const { Icon, tone } = LOOKS[entry.topic];
  const to = localPath(entry.url, '');
  const when = new Date(entry.created_at).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });

  const row = (
    <IconRow
      icon={<Icon />}
      tone={tone}
      title={
        <>
          {entry.title}{' '}
          {isNew && (
            <Badge solid tone="accent">
              New
            </Badge>
          )}
        </>
      }
      end={to && <ChevronRight />}
    >
      <span className={styles.message}>{entry.message}</span>
      <time dateTime={entry.created_at}>{when}</time>
    </IconRow>
  );

  if (!to) return <Card padding="sm">{row}</Card>;
  return (
    <Card as={Link} to={to} padding="sm">
      {row}
    </Card>
  );
}
