import { addMonths, type Day, formatDay, isDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { useLive, useToday } from '@guildhall/sdk';
import {
  Alert,
  Button,
  Cluster,
  EmptyState,
  IconButton,
  Loaded,
  Page,
  PageHeader,
  Section,
} from '@guildhall/ui';
import { CalendarOff, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '../api/api';
import { EventRows } from './EventRows';
import { EventViews } from './EventViews';
import { eventsOn, MonthGrid } from './MonthGrid';

export function MonthPage(): ReactNode {
  const today = useToday();
  const [params, setParams] = useSearchParams();
  const day = params.get('day') ?? '';
  const first = `${params.get('month')}-01`;
  const chosen = isDay(day) ? day : null;
  const month = ([day, first].find(isDay) ?? today).slice(0, 7);
  const name = formatDay(`${month}-01`, { month: 'long', year: 'numeric' });
  const show = (next: string): void => setParams({ month: next }, { replace: true });
  const choose = (next: Day): void =>
    setParams(next === chosen ? { month } : { day: next }, { replace: true });

  useLive('zephyr.events', ['/zephyr/events/month']);
  const query = api.useQuery('get', '/zephyr/events/month', { params: { query: { month } } });

  const controls = (
    <Cluster gap={2}>
      {!today.startsWith(month) && (
        <Button variant="ghost" onClick={() => show(today.slice(0, 7))}>
          This Month
        </Button>
      )}
      <IconButton
        label="Previous month"
        variant="secondary"
        icon={<ChevronLeft />}
        onClick={() => show(addMonths(month, -1))}
      />
      <IconButton
        label="Next month"
        variant="secondary"
        icon={<ChevronRight />}
        onClick={() => show(addMonths(month, 1))}
      />
    </Cluster>
  );

  return (
    <Page width="medium">
      <PageHeader eyebrow="Zephyr" title="Events by Month" />
      <EventViews />
      <Section title={<span aria-live="polite">{name}</span>} actions={controls}>
        <MonthGrid
          month={month}
          events={query.data?.events ?? []}
          today={today}
          chosen={chosen}
          onChoose={choose}
        />
      </Section>
      <Section title={chosen ? formatDay(chosen) : `All of ${name}`}>
        <Loaded query={query} title="Could not load the events" level={3} height="12rem">
          {({ events, total }) => {
            const listed = chosen ? eventsOn(chosen, events) : events;
            return (
              <>
                {total > events.length && (
                  <Alert>
                    This month has {counted(total, 'event')}, of which the first {events.length} are
                    shown.
                  </Alert>
                )}
                {listed.length > 0 ? (
                  <EventRows events={listed} />
                ) : (
                  <EmptyState level={3} icon={<CalendarOff />} title="No events">
                    There is nothing on {chosen ? 'this day' : 'this month'}.
                  </EmptyState>
                )}
              </>
            );
          }}
        </Loaded>
      </Section>
    </Page>
  );
}
