import { formatDay } from '@guildhall/rules/common/calendar';
import { useToday } from '@guildhall/sdk';
import { Alert, BackLink, Card, EmptyState, Page, PageHeader, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useDayParam } from '../dates/days';
import { WithRules } from '../training/rules';
import { useLiveBookings } from '../training/useBookings';
import { DateStep } from './DateStep';
import { EquipmentStep } from './EquipmentStep';
import styles from './NewReservationPage.module.css';

export function NewReservationPage(): ReactNode {
  const today = useToday();
  const { day: date, isMalformed, setDay } = useDayParam('date');
  useLiveBookings();

  return (
    <Page className={styles.page}>
      <PageHeader
        back={
          <BackLink as={Link} to="/zephyr/reservations">
            My Reservations
          </BackLink>
        }
        title="New Reservation"
      />
      <WithRules>
        <Card padding="none" className={styles.steps}>
          <Section icon={<span className={styles.number}>1</span>} title="Pick a date">
            <DateStep date={date} today={today} onChange={setDay} />
          </Section>
          <Section
            icon={<span className={styles.number}>2</span>}
            title="Choose equipment"
            description={
              date && <span role="status">{formatDay(date, { dateStyle: 'full' })}</span>
            }
          >
            {isMalformed && <Alert tone="warning">The date in this link does not exist.</Alert>}
            {date ? (
              <EquipmentStep key={date} date={date} today={today} />
            ) : (
              <EmptyState
                compact
                level={3}
                illustration="calendar"
                title="When do you want to train?"
              >
                Pick a date to see what is free and who else is coming.
              </EmptyState>
            )}
          </Section>
        </Card>
      </WithRules>
    </Page>
  );
}
