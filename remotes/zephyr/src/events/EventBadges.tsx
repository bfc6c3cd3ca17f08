import { daysBetween } from '@guildhall/rules/common/calendar';
import { isFull } from '@guildhall/rules/zephyr/events';
import { hasPassed, isSeveralDays, type Moment } from '@guildhall/rules/zephyr/span';
import { Badge } from '@guildhall/ui';
import { CalendarRange, Check, Hourglass, Lock, PencilLine, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import styles from './EventBadges.module.css';
import { describeDistance } from './timing';

export function EventBadges({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const distance = describeDistance(event, moment);
  const isOver = hasPassed(event, moment);
  return (
    <div className={styles.badges}>
      {event.draft && (
        <Badge tone="warning" icon={<PencilLine />}>
          Draft
        </Badge>
      )}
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
      {isSeveralDays(event) && (
        <Badge icon={<CalendarRange />}>{daysBetween(event.date, event.endDate) + 1} days</Badge>
      )}
      {event.repeats && <Badge icon={<Repeat />}>Weekly</Badge>}
    </div>
  );
}
