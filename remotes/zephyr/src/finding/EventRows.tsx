import { formatNumber } from '@guildhall/rules/common/counted';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { Badge, Card, Cluster } from '@guildhall/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventListing } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { describeRange } from '../dates/days';
import { describeTimes, useMoment } from '../events/timing';
import styles from './EventRows.module.css';

/** Events at a glance, each leading to its page. */
export function EventRows({ events }: { events: EventListing[] }): ReactNode {
  return (
    <Card padding="none">
      <ol className={styles.rows}>
        {events.map((event) => (
          <EventRow key={event.id} event={event} />
        ))}
      </ol>
    </Card>
  );
}

function EventRow({ event }: { event: EventListing }): ReactNode {
  const moment = useMoment();
  const isOver = hasPassed(event, moment);
  const days = describeRange({ from: event.date, to: event.endDate ?? event.date });
  const times = event.endDate ? null : describeTimes(event, moment.timeZone);
  const people = `${formatNumber(event.attendeesCount)} ${isOver ? 'went' : 'going'}`;
  return (
    <li className={styles.row}>
      <DateTile day={event.date} tone={isOver ? 'neutral' : 'primary'} />
      <div className={styles.text}>
        <Link to={`/zephyr/events/${event.id}`} className={styles.title}>
          {event.title}
        </Link>
        <p className={styles.facts}>{[days, times].filter(Boolean).join(', ')}</p>
        <p className={styles.facts}>{event.location}</p>
      </div>
      <Cluster gap={2}>
        {event.draft && <Badge tone="warning">Draft</Badge>}
        {event.joined && (
          <Badge tone="success" icon={<Check />}>
            Joined
          </Badge>
        )}
        {event.attendeesCount > 0 && <Badge>{people}</Badge>}
      </Cluster>
    </li>
  );
}
