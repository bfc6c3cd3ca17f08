import { mondayOf } from '@guildhall/rules/calendar';
import { useToday } from '@guildhall/sdk';
import { BackLink, LoadFailure, Page, PageHeader } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useDayParam } from '../dates/useDayParam';
import { useLiveBookings } from '../training/useLiveBookings';
import { useTrainingDays } from '../training/useTrainingDays';
import { BoardCancelDialog, type CancelTarget } from './BoardCancelDialog';
import { NextWeekPointer } from './NextWeekPointer';
import { ScheduleDayCard } from './ScheduleDayCard';
import styles from './SchedulePage.module.css';
import { WeekControls } from './WeekControls';

export function SchedulePage(): ReactNode {
  const today = useToday();
  const { day, setDay } = useDayParam('week');
  const monday = mondayOf(day ?? today);
  const week = useTrainingDays(monday, 1);
  const [cancelTarget, setCancelTarget] = useState<CancelTarget | null>(null);
  useLiveBookings();

  return (
    <Page>
      <div className={styles.top}>
        <PageHeader
          back={
            <BackLink as={Link} to="/zephyr/reservations">
              My Reservations
            </BackLink>
          }
          title="Training Schedule"
          subtitle="See who trains when, and what is still free."
        />
        <WeekControls monday={monday} today={today} onChange={setDay} />
      </div>
      <NextWeekPointer monday={monday} today={today} onChange={setDay} />
      {!week.days && week.error ? (
        <LoadFailure query={week} title="Failed to fetch availability" />
      ) : (
        <div className={styles.week} aria-busy={!week.days}>
          {week.dates.map((date, index) => (
            <ScheduleDayCard
              key={date}
              date={date}
              day={week.days?.[index]}
              today={today}
              onCancel={setCancelTarget}
            />
          ))}
        </div>
      )}
      {cancelTarget && (
        <BoardCancelDialog target={cancelTarget} onClose={() => setCancelTarget(null)} />
      )}
    </Page>
  );
}
