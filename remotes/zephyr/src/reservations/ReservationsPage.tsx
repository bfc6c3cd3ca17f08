import { useToday } from '@guildhall/sdk';
import { ButtonLink, Page, PageHeader } from '@guildhall/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Reservation } from '../api/types';
import { useLiveBookings } from '../training/useLiveBookings';
import { CancelReservationDialog } from './CancelReservationDialog';
import { ReservationList } from './ReservationList';
import styles from './ReservationsPage.module.css';
import { TrainingPass } from './TrainingPass';

export function ReservationsPage(): ReactNode {
  const today = useToday();
  const [cancelling, setCancelling] = useState<Reservation | null>(null);
  useLiveBookings();

  return (
    <Page>
      <PageHeader
        title="My Reservations"
        subtitle="Your seats on training nights."
        actions={
          <>
            <ButtonLink as={Link} to="/zephyr/reservations/new" icon={<Plus />}>
              New Reservation
            </ButtonLink>
            <ButtonLink as={Link} to="/zephyr/reservations/schedule" variant="secondary">
              Schedule
            </ButtonLink>
          </>
        }
      />
      <div className={styles.columns}>
        <div className={styles.list}>
          <ReservationList today={today} onCancel={setCancelling} />
        </div>
        <TrainingPass today={today} />
      </div>
      {cancelling && (
        <CancelReservationDialog
          reservation={cancelling}
          today={today}
          onClose={() => setCancelling(null)}
        />
      )}
    </Page>
  );
}
