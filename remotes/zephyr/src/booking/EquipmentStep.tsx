import type { Day } from '@guildhall/rules/common/calendar';
import { refuseDay } from '@guildhall/rules/zephyr/booking';
import { useSignedInUser, useWaitingDraft } from '@guildhall/sdk';
import { Alert, EmptyState, Loaded, Stack } from '@guildhall/ui';
import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { LazyDialog } from '../loading/LazyDialog';
import { bookingDayOf, type TrainingDay, toTrainingDay } from '../training/trainingDay';
import { useClosedDates } from '../training/useBookings';
import { EquipmentChoice } from './EquipmentChoice';

const SKELETON = ['6.5rem', '6.5rem', '6.5rem'];

export function EquipmentStep({ date, today }: { date: Day; today: Day }): ReactNode {
  const closed = useClosedDates();
  const query = api.useQuery('get', '/zephyr/reservations/date', { params: { query: { date } } });

  return (
    <Loaded query={query} title="Failed to fetch availability" compact level={3} height={SKELETON}>
      {(availability) => (
        <Choices day={toTrainingDay(date, availability, closed.dates)} today={today} />
      )}
    </Loaded>
  );
}

function Choices({ day, today }: { day: TrainingDay; today: Day }): ReactNode {
  const user = useSignedInUser();
  const [chosenId, setChosenId] = useState(
    Number(useWaitingDraft(`zephyr.book.${day.date}.`)) || null,
  );
  const close = () => setChosenId(null);
  const bookingDay = bookingDayOf(day, user, today);
  const refusal = refuseDay(bookingDay);
  const chosen = day.equipment.find(({ id }) => id === chosenId);

  if (refusal?.code === 'no_training') {
    return (
      <EmptyState compact level={3} icon={<Moon />} tone="info" title={refusal.message}>
        {day.closure ?? 'Pick another day.'}
      </EmptyState>
    );
  }
  if (day.equipment.length === 0) {
    return (
      <EmptyState compact level={3} title="No equipment yet">
        There is nothing to reserve until the board adds some.
      </EmptyState>
    );
  }
  return (
    <>
      {refusal && (
        <Alert tone={bookingDay.hasReservation ? 'info' : 'warning'}>{refusal.message}</Alert>
      )}
      <Stack as="ul" gap={3}>
        {day.equipment.map((equipment) => (
          <EquipmentChoice
            key={equipment.id}
            date={day.date}
            equipment={equipment}
            refusal={refusal}
            onChoose={() => setChosenId(equipment.id)}
          />
        ))}
      </Stack>

      {chosen && (
        <LazyDialog
          name="Your reservation"
          load={() => import('./ReservationDialog')}
          onClose={close}
        >
          {({ ReservationDialog }) => (
            <ReservationDialog day={bookingDay} equipment={chosen} onClose={close} />
          )}
        </LazyDialog>
      )}
    </>
  );
}
