import { mondayOf } from '@guildhall/rules/calendar';
import { useToday } from '@guildhall/sdk';
import { BackLink, Page, PageHeader } from '@guildhall/ui';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { Link } from 'react-router';
import { useDayParam } from '../dates/useDayParam';
import { useLiveBookings } from '../training/useLiveBookings';
import { BoardCancelDialog, type CancelTarget } from './BoardCancelDialog';
import { NextWeekPointer } from './NextWeekPointer';
import styles from './SchedulePage.module.css';
import { ScheduleWeek } from './ScheduleWeek';
import { WeekControls } from './WeekControls';

export function SchedulePage(): ReactNode {
  const today = useToday();
  const { day, setDay } = useDayParam('week');
  const monday = mondayOf(day ?? today);
  // The controls answer a tap at once, and the week follows.
  const shownMonday = useDeferredValue(monday);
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
      <ScheduleWeek monday={shownMonday} today={today} onCancel={setCancelTarget} />
      {cancelTarget && (
        <BoardCancelDialog target={cancelTarget} onClose={() => setCancelTarget(null)} />
      )}
    </Page>
  );
}
