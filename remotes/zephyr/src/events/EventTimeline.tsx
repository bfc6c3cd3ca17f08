import { formatDay } from '@guildhall/rules/common/calendar';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { Section } from '@guildhall/ui';
import { type ReactNode, useDeferredValue } from 'react';
import { useLocation } from 'react-router';
import type { ClubEvent } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { EventCard } from './EventCard';
import styles from './EventTimeline.module.css';

/** As many cards as a phone shows. The others follow once these are up. */
const FIRST_SCREEN = 2;

interface EventTimelineProps {
  events: ClubEvent[];
  /** What the address points at, when that is not among them. */
  linked: ClubEvent[];
  moment: Moment;
}

/** Under headings such as `March 2027`: the months to come, then those with events that ended. */
function groupByMonth(events: ClubEvent[], moment: Moment): [string, ClubEvent[]][] {
  const coming = new Map<string, ClubEvent[]>();
  const ended = new Map<string, ClubEvent[]>();
  for (const event of events) {
    const month = formatDay(event.date, { month: 'long', year: 'numeric' });
    const isOver = hasPassed(event, moment);
    const groups = isOver ? ended : coming;
    const heading = isOver ? `Ended, ${month}` : month;
    groups.set(heading, [...(groups.get(heading) ?? []), event]);
  }
  return [...coming, ...ended];
}

export function EventTimeline({ events, linked, moment }: EventTimelineProps): ReactNode {
  const { hash } = useLocation();
  const count = useDeferredValue(Number.POSITIVE_INFINITY, FIRST_SCREEN);

  const groups = groupByMonth(events.slice(0, count), moment);
  if (linked.length > 0) groups.unshift(['From your link', linked]);

  return groups.map(([month, eventsOfMonth]) => (
    <Section key={month} title={month}>
      <ol className={styles.timeline}>
        {eventsOfMonth.map((event) => (
          <li key={event.id} className={styles.stop}>
            <div aria-hidden className={styles.marker}>
              <DateTile day={event.date} tone={hasPassed(event, moment) ? 'neutral' : 'primary'} />
              {formatDay(event.date, { weekday: 'short' })}
            </div>
            <EventCard event={event} moment={moment} isTarget={hash === `#${event.id}`} />
          </li>
        ))}
      </ol>
    </Section>
  ));
}
