import type { Day } from '@guildhall/rules/common/calendar';
import { useNow, useToday } from '@guildhall/sdk';
import {
  Alert,
  BackLink,
  ButtonLink,
  Card,
  EmptyState,
  Loaded,
  Page,
  PageHeader,
  Stack,
} from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import type { Reservation } from '../api/types';
import { ReservationCard } from '../reservations/ReservationCard';
import { WithRules } from '../training/rules';
import { newReservationPath } from '../training/trainingDay';
import { isPast, useLiveBookings } from '../training/useBookings';
import { checkInState } from './checkingIn';

/** Where the room's QR code leads. */
export function CheckInPage(): ReactNode {
  const today = useToday();
  const query = api.useQuery('get', '/zephyr/reservations', { params: { query: { limit: 100 } } });
  useLiveBookings();

  return (
    <Page>
      <PageHeader
        back={
          <BackLink as={Link} to="/zephyr/reservations">
            My Reservations
          </BackLink>
        }
        title="Check In"
        subtitle="Say that you are here, and your place stays yours."
      />
      <WithRules>
        <Loaded query={query} title="Failed to fetch reservations" height="8rem">
          {({ reservations }) => <Todays reservations={reservations} today={today} />}
        </Loaded>
      </WithRules>
    </Page>
  );
}

function Todays({ reservations, today }: { reservations: Reservation[]; today: Day }): ReactNode {
  const now = useNow();
  const todays = reservations.filter(
    (one) => checkInState(one, now) === 'open' || (one.date <= today && !isPast(one, today, now)),
  );
  if (todays.length === 0) {
    return (
      <Card>
        <EmptyState
          illustration="calendar"
          title="You have no reservation right now"
          action={
            <ButtonLink as={Link} to={newReservationPath(today)}>
              See What Is Free Today
            </ButtonLink>
          }
        >
          If you had one and nobody checked in on time, it was released.
        </EmptyState>
      </Card>
    );
  }
  return (
    <Stack gap={3}>
      <h2>Today</h2>
      <Stack as="ul" gap={3}>
        {todays.map((reservation) => (
          <ReservationCard key={reservation.id} reservation={reservation} today={today} />
        ))}
      </Stack>
      {todays.every((one) => !one.check_in_by) && (
        <Alert tone="success">You are all set. There is nothing more to do.</Alert>
      )}
    </Stack>
  );
}
