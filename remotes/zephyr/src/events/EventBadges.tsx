import type { Day } from '@guildhall/rules/common/calendar';
import { hasPassed, isFull } from '@guildhall/rules/zephyr/events';
import { Badge } from '@guildhall/ui';
import { Check, Hourglass, Lock, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import styles from './EventBadges.module.css';

export function EventBadges({ event, today }: { event: ClubEvent; today: Day }): ReactNode {
  const isOver = hasPassed(event.date, today);
  return (
    <div className={styles.badges}>
      {event.date === today && (
        <Badge tone="primary" solid>
          Today
        </Badge>
      )}
      {isOver && <Badge>Ended</Badge>}
      {event.joined && (
        <Badge tone="success" icon={<Check />}>
          Joined
        </Badge>
      )}
      {!isOver && event.waitlistPosition && (
        <Badge tone="warning" icon={<Hourglass />}>
          No. {event.waitlistPosition} on the waitlist
        </Badge>
      )}
      {!isOver && isFull(event) && <Badge tone="danger">Full</Badge>}
      {!event.isOpenEvent && (
        <Badge tone="info" icon={<Lock />}>
          Members only
        </Badge>
      )}
      {event.repeats && <Badge icon={<Repeat />}>Weekly</Badge>}
    </div>
  );
}
