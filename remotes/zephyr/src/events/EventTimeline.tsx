import { formatDay } from '@guildhall/rules/common/calendar';
import { hasPassed } from '@guildhall/rules/zephyr/events';
import { useToday } from '@guildhall/sdk';
import { Section } from '@guildhall/ui';
import { type ReactNode, useDeferredValue } from 'react';
import { useLocation } from 'react-router';
import type { ClubEvent } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { EventCard } from './EventCard';
import styles from './EventTimeline.module.css';
import { groupByMonth } from './groupByMonth';

/** As many cards as a phone shows. The others follow once these are up. */
const FIRST_SCREEN = 2;

export function EventTimeline({ events }: { events: ClubEvent[] }): ReactNode {
  const today = useToday();
  const { hash } = useLocation();
  const count = useDeferredValue(Number.POSITIVE_INFINITY, FIRST_SCREEN);

  return groupByMonth(events.slice(0, count)).map(([month, eventsOfMonth]) => (
    <Section key={month} title={month}>
      <ol className={styles.timeline}>
        {eventsOfMonth.map((event) => (
          <li key={event.id} className={styles.stop}>
            <div aria-hidden className={styles.marker}>
              <DateTile
                day={event.date}
                tone={hasPassed(event.date, today) ? 'neutral' : 'primary'}
              />
              {formatDay(event.date, { weekday: 'short' })}
            </div>
            <EventCard event={event} today={today} isTarget={hash === `#${event.id}`} />
          </li>
        ))}
      </ol>
    </Section>
  ));
}
