import { hasPassed } from '@guildhall/rules/zephyr/span';
import { Card, Grid, IconRow, Loaded, Section } from '@guildhall/ui';
import { CalendarSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMoment } from '../events/timing';
import { type OwnEvents, useOwnEvents } from '../events/useOwnEvents';
import { COLUMNS, EventRow } from './UpcomingEvents';

export function JoinedEvents(): ReactNode {
  const query = useOwnEvents();
  const moment = useMoment();

  function list({ events }: OwnEvents): ReactNode {
    const coming = events.filter((event) => !hasPassed(event, moment));
    if (coming.length === 0) {
      return (
        <Card padding="sm">
          <IconRow icon={<CalendarSearch />} tone="neutral" title="None coming up">
            What you sign up for shows here.
          </IconRow>
        </Card>
      );
    }
    return (
      <Grid as="ul" {...COLUMNS}>
        {coming.map((event) => (
          <li key={event.id}>
            <EventRow event={event} to={`/zephyr/events/${event.id}`} />
          </li>
        ))}
      </Grid>
    );
  }

  return (
    <Section title="Your Events">
      <Loaded query={query} compact level={3} title="Failed to load your events" height="4.5rem">
        {list}
      </Loaded>
    </Section>
  );
}
