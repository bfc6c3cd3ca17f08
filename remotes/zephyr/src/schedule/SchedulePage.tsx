import { useToday } from '@guildhall/sdk';
import { BackLink, Page, PageHeader } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useLiveBookings } from '../training/useLiveBookings';
import { BoardCancelDialog, type CancelTarget } from './BoardCancelDialog';
import { NextWeekPointer } from './NextWeekPointer';
import styles from './SchedulePage.module.css';
import { ScheduleWeek } from './ScheduleWeek';
import { useWeek } from './useWeek';
import { WeekControls } from './WeekControls';

export function SchedulePage(): ReactNode {
  const today = useToday();
  const { monday, shownMonday, turnTo } = useWeek(today);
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
        <WeekControls monday={monday} today={today} onChange={turnTo} />
      </div>
      <NextWeekPointer monday={monday} today={today} onChange={turnTo} />
      <ScheduleWeek monday={shownMonday} today={today} onCancel={setCancelTarget} />
      {cancelTarget && (
        <BoardCancelDialog target={cancelTarget} onClose={() => setCancelTarget(null)} />
      )}
    </Page>
  );
}
