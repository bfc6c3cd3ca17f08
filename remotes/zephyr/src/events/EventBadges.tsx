import { isFull } from '@guildhall/rules/zephyr/events';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { Badge } from '@guildhall/ui';
import { Check, Hourglass, Lock, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import styles from './EventBadges.module.css';
import { describeDistance } from './timing';

export function EventBadges({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const distance = describeDistance(event, moment);
  const isOver = hasPassed(event, moment);
  return (
    <div className={styles.badges}>
      {!isOver && ['Today', 'Happening now'].includes(distance) && (
        <Badge tone="primary" solid>
          {distance}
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
