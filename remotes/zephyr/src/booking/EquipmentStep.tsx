import type { Day } from '@guildhall/rules/common/calendar';
import { type BookingDay, refuseDay } from '@guildhall/rules/zephyr/booking';
import { hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { timesOf } from '@guildhall/rules/zephyr/hours';
import { useWaitingDraft } from '@guildhall/sdk';
import { Alert, EmptyState, Loaded, lazyDialog, Stack } from '@guildhall/ui';
import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '../api/api';
import { type TrainingDay, toTrainingDay, useBookingDay } from '../training/trainingDay';
import { useClosedDates } from '../training/useBookings';
import { EquipmentChoice } from './EquipmentChoice';
import { type Offer, SlotChoice } from './SlotChoice';

const ReservationDialog = lazyDialog(
  async () => (await import('./ReservationDialog')).ReservationDialog,
);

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

/** Each timed slot, and all of them at once. A day that is booked whole has only the last. */
function offersOn(
  day: TrainingDay,
  bookingDayOf: ReturnType<typeof useBookingDay>,
): [Offer[], Offer] {
  const { rules, isOver } = bookingDayOf(day);
  const slots = (day.slots ?? []).map((slot) => ({
    ...slot,
    isOver: bookingDayOf(day, slot).isOver,
  }));
  const times = timesOf(hoursOfAll(slotsOn(rules, day.date)));
  const all = { ...times, id: null, label: 'All slots', equipment: day.equipment, isOver };
  return [slots, all];
}

function Choices({ day, today }: { day: TrainingDay; today: Day }): ReactNode {
  const [params] = useSearchParams();
  // Undefined until one is chosen, here or by a link.
  const [slotId, setSlotId] = useState<number | null | undefined>(
    Number(params.get('slot')) || undefined,
  );
  const bookingDayOf = useBookingDay(today);
  const [slots, all] = offersOn(day, bookingDayOf);
  const offers = slots.length > 1 ? [...slots, all] : slots;
  const coming = offers.filter(({ isOver }) => !isOver);
  const offer = coming.find(({ id }) => id === slotId) ?? coming[0] ?? all;
  const bookingDay = bookingDayOf(day, offer);
  const refusal = refuseDay(bookingDay);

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
      {offers.length > 0 && (
        <SlotChoice date={day.date} offers={offers} chosen={offer} onChange={setSlotId} />
      )}
      {refusal && (
        <Alert tone={refusal.code === 'already_reserved' ? 'info' : 'warning'}>
          {refusal.message}
        </Alert>
      )}
      <EquipmentList day={bookingDay} offer={offer} />
    </>
  );
}

function EquipmentList({ day, offer }: { day: BookingDay; offer: Offer }): ReactNode {
  const [params] = useSearchParams();
  const refusal = refuseDay(day);
  const waitingId = Number(useWaitingDraft(`zephyr.book.${day.date}.`));
  // "Book again" names the equipment, whose dialog then opens by itself if the day can be booked.
  const againId = refusal ? 0 : Number(params.get('equipment'));
  const [chosenId, setChosenId] = useState(waitingId || againId || null);
  const chosen = offer.equipment.find(({ id }) => id === chosenId);
  const teamSize = chosenId === againId ? Number(params.get('team')) || undefined : undefined;

  return (
    <>
      <Stack as="ul" gap={3}>
        {offer.equipment.map((equipment) => (
          <EquipmentChoice
            key={equipment.id}
            date={day.date}
            times={offer}
            equipment={equipment}
            refusal={refusal}
            onChoose={() => setChosenId(equipment.id)}
          />
        ))}
      </Stack>
      {chosen && (
        <ReservationDialog
          day={day}
          slot={offer}
          equipment={chosen}
          teamSize={teamSize}
          onClose={() => setChosenId(null)}
        />
      )}
    </>
  );
}
