import { useToday } from '@guildhall/sdk';
import { ButtonLink, Page, PageHeader } from '@guildhall/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { WithRules } from '../training/rules';
import { useLiveBookings } from '../training/useBookings';
import { ReservationList } from './ReservationList';
import styles from './ReservationsPage.module.css';
import { TrainingPass } from './TrainingPass';

export function ReservationsPage(): ReactNode {
  const today = useToday();

  useLiveBookings();

  return (
    <Page>
      <PageHeader
        title="My Reservations"
        subtitle="Your places at training."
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
      <WithRules>
        <div className={styles.columns}>
          <div className={styles.list}>
            <ReservationList today={today} />
          </div>
          <TrainingPass today={today} />
        </div>
      </WithRules>
    </Page>
  );
}
