import { addDays, type Day, formatDay } from '@guildhall/rules/common/calendar';
import { EARLY_MINUTES } from '@guildhall/rules/zephyr/checkIn';
import { clubMinute, clubMinutes, hoursOf, type Times } from '@guildhall/rules/zephyr/hours';
import { useToday } from '@guildhall/sdk';
import {
  Alert,
  Button,
  EmptyState,
  Loaded,
  Name,
  Pagination,
  Section,
  Stack,
  Table,
  type TableColumn,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Printer, ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { NoShow } from '../../api/types';
import { CheckInButton } from '../../checkIn/checkingIn';
import { useMoment } from '../../events/timing';
import { useRules } from '../../training/rules';
import { type Hold, holdsOn } from '../../training/trainingDay';
import { useClubHours } from '../../training/useClubHours';
import { Poster } from './Poster';

export function CheckInSection(): ReactNode {
  const { check_in, slots } = useRules();
  return (
    <Stack gap={8}>
      {!check_in.enabled && <Alert>Check-in is off. Turn it on under Rules.</Alert>}
      {check_in.enabled && !slots.some((slot) => slot.from) && (
        <Alert tone="warning">
          Only slots with a start and an end need a check-in, and the club has none.
        </Alert>
      )}
      <Awaited />
      <NoShows />
      <Section
        title="Poster"
        description="Hang it in the room. Members can also check in from My Reservations."
        actions={
          <Button icon={<Printer />} onClick={() => window.print()}>
            Print
          </Button>
        }
      >
        <Poster />
      </Section>
    </Stack>
  );
}

function who({ name, team }: { name: string; team?: string | null }): ReactNode {
  return (
    <strong>
      <Name>{team ? `${team} (${name})` : name}</Name>
    </strong>
  );
}

function Hours({ row }: { row: Partial<Times> & { date: Day } }): ReactNode {
  const hoursOn = useClubHours();
  return hoursOn(row.date, row);
}

type Arrival = Hold & { date: Day; equipment: string };

const arrivalColumns: TableColumn<Arrival>[] = [
  { header: 'Member', cell: who },
  { header: 'When', cell: (row) => <Hours row={row} /> },
  { header: 'Reserved', cell: ({ amount, equipment }) => `${amount} × ${equipment}` },
  {
    header: 'Check in',
    hideHeader: true,
    align: 'end',
    cell: ({ reservationId, name }) => <CheckInButton id={reservationId} what={name} />,
  },
];

/** For someone at the desk, when a member has no phone with them. */
function Awaited(): ReactNode {
  const minute = clubMinute(useMoment());
  // From yesterday, since a night runs past midnight.
  const week = addDays(useToday(), -1);
  const query = api.useQuery('get', '/zephyr/schedule', { params: { query: { week, weeks: 2 } } });
  const awaited = query.data?.days.flatMap(({ date, equipment }) =>
    equipment
      .flatMap((item) => holdsOn(item).map((hold) => ({ ...hold, date, equipment: item.name })))
      .filter(
        (hold) =>
          hold.checkInBy &&
          clubMinutes({ date, hours: hoursOf(hold) }).start - EARLY_MINUTES <= minute,
      ),
  );
  return (
    <Section title="Not here yet" description="Reservations that can be checked in to now.">
      <Loaded
        query={{ ...query, data: awaited }}
        title="Could not load the reservations"
        level={3}
        height="3rem"
      >
        {(rows) =>
          rows.length === 0 ? (
            <Alert tone="success">Nobody is awaited right now.</Alert>
          ) : (
            <Table
              caption="Not here yet"
              columns={arrivalColumns}
              rows={rows}
              rowKey={(row) => row.reservationId}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

const noShowColumns: TableColumn<NoShow>[] = [
  { header: 'Member', cell: who },
  {
    header: 'When',
    cell: (row) => (
      <span>
        {formatDay(row.date, { dateStyle: 'medium' })}, <Hours row={row} />
      </span>
    ),
  },
  { header: 'Reserved', cell: ({ amount, equipment }) => `${amount} × ${equipment}` },
];

function NoShows(): ReactNode {
  const [page, setPage] = useState(1);
  const query = api.useQuery(
    'get',
    '/zephyr/reports/no-shows',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section title="No-shows" description="Released because nobody checked in, newest first.">
      <Loaded query={query} title="Could not load the no-shows" level={3} height="10rem">
        {({ no_shows, pages }) =>
          no_shows.length === 0 ? (
            <EmptyState compact level={3} icon={<ThumbsUp />} tone="success" title="None so far" />
          ) : (
            <Stack>
              <Table
                caption="No-shows"
                columns={noShowColumns}
                rows={no_shows}
                rowKey={({ id }) => id}
              />
              <Pagination page={page} pages={pages} onChange={setPage} />
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}
