import type { Day } from '@guildhall/rules/common/calendar';
import { useNow } from '@guildhall/sdk';
import { Card, EmptyState, Loaded, Pagination, Section, Stack } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import type { Reservation } from '../api/types';
import { isPast } from '../training/useBookings';
import { useCancelling } from '../training/useCancelling';
import { ReservationCard } from './ReservationCard';

interface GroupsProps {
  reservations: Reservation[];
  today: Day;
  onCancel: (id: number) => void;
}

const SKELETON = ['7.5rem', '7.5rem'];

export function ReservationList({ today }: { today: Day }): ReactNode {
  const [page, setPage] = useState(1);
  const query = api.useQuery(
    'get',
    '/zephyr/reservations',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );

  const targets = query.data?.reservations.map(
    ({ id, date, from, to, equipment_reservation: held }) => ({
      id,
      date,
      from,
      to,
      amount: held.amount,
      equipment: held.equipment.name,
    }),
  );
  const { ask, dialog } = useCancelling(targets ?? [], today);

  // Cancelling the only reservation on the last page leaves no such page.
  if (query.data && page > Math.max(1, query.data.pages)) setPage(page - 1);

  return (
    <Loaded query={query} title="Failed to fetch reservations" height={SKELETON}>
      {({ reservations, pages }) => (
        <>
          <Groups reservations={reservations} today={today} onCancel={ask} />
          <Pagination page={page} pages={pages} onChange={setPage} />
          {dialog}
        </>
      )}
    </Loaded>
  );
}

function Groups({ reservations, today, onCancel }: GroupsProps): ReactNode {
  const now = useNow();
  if (reservations.length === 0) {
    return (
      <Card>
        <EmptyState title="No reservations yet">
          Reserve a place at a training night, and it will be waiting for you here.
        </EmptyState>
      </Card>
    );
  }

  const groups = [
    { title: 'Upcoming', members: reservations.filter((one) => !isPast(one, today, now)) },
    { title: 'Past', members: reservations.filter((one) => isPast(one, today, now)) },
  ].filter(({ members }) => members.length > 0);

  return groups.map(({ title, members }) => (
    <Section key={title} title={title}>
      <Stack as="ul" gap={3}>
        {members.map((reservation) => (
          <ReservationCard
            key={reservation.id}
            reservation={reservation}
            today={today}
            onCancel={() => onCancel(reservation.id)}
          />
        ))}
      </Stack>
    </Section>
  ));
}
