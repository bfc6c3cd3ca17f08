import { formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { useClub } from '@guildhall/sdk';
import {
  Badge,
  Card,
  EmptyState,
  Grid,
  LoadFailure,
  type Retryable,
  Section,
  Skeleton,
} from '@guildhall/ui';
import { Check, MapPin, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../api/types';
import { EventCover } from '../events/EventCover';
import { describeTimes } from '../events/timing';
import styles from './UpcomingEvents.module.css';

const SHOWN_EVENTS = 3;
const SHORT_DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const;
export const COLUMNS = { min: '19rem', gap: 3, keepColumns: true } as const;

interface UpcomingEventsProps {
  events: ClubEvent[] | undefined;
  query: Retryable;
}

export function UpcomingEvents({ events, query }: UpcomingEventsProps): ReactNode {
  function content(): ReactNode {
    if (!events && query.error) return <LoadFailure query={query} compact level={3} />;
    if (!events) return <Placeholders />;
    if (events.length === 0) {
      return (
        <Card>
          <EmptyState compact level={3} illustration="calendar" title="Nothing planned yet">
            The next event will show up here.
          </EmptyState>
        </Card>
      );
    }
    return (
      <Grid as="ul" {...COLUMNS}>
        {events.slice(0, SHOWN_EVENTS).map((event) => (
          <li key={event.id}>
            <EventRow event={event} to={`/zephyr/events#${event.id}`} />
          </li>
        ))}
      </Grid>
    );
  }

  return <Section title="Upcoming Events">{content()}</Section>;
}

function Placeholders(): ReactNode {
  const places = [...Array(SHOWN_EVENTS).keys()];
  return (
    <Grid {...COLUMNS}>
      {places.map((place) => (
        <Skeleton key={place} shape="card" height="7.5rem" />
      ))}
    </Grid>
  );
}

/** Short enough for one line, so an event of several days goes without its hours. */
function describeWhen(event: ClubEvent, timeZone: string): string {
  const date = formatDay(event.date, SHORT_DAY);
  if (event.endDate) return `${date} to ${formatDay(event.endDate, SHORT_DAY)}`;
  return [date, describeTimes(event, timeZone)].filter(Boolean).join(' · ');
}

export function EventRow({ event, to }: { event: ClubEvent; to: string }): ReactNode {
  const { timeZone } = useClub();
  return (
    <Card as={Link} to={to} padding="sm" className={styles.row}>
      <EventCover title={event.title} picture={event.cover} />
      <div>
        <p className={styles.when}>
          {describeWhen(event, timeZone)}
          {event.joined && (
            <Badge tone="success" icon={<Check />}>
              Joined
            </Badge>
          )}
          {event.waitlistPosition && <Badge tone="warning">Waitlist</Badge>}
          {event.draft && <Badge tone="warning">Draft</Badge>}
        </p>
        <h3 className={styles.title}>{event.title}</h3>
        <p className={styles.facts}>
          <span>
            <MapPin size={14} /> {event.location}
          </span>
          <span>
            <Users size={14} /> {counted(event.attendeesCount, 'attendee')}
          </span>
        </p>
      </div>
    </Card>
  );
}
