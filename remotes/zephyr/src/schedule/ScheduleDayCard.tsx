import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { refuseDay } from '@guildhall/rules/zephyr/booking';
import { refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { useSignedInUser } from '@guildhall/sdk';
import { Button, ButtonLink, Card, EmptyState, Skeleton, VisuallyHidden } from '@guildhall/ui';
import { Moon, PackageOpen, Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import { DateTile } from '../dates/DateTile';
import { relativeDay } from '../dates/days';
import { HoldList } from '../training/HoldList';
import { StockMeter } from '../training/StockMeter';
import {
  bookingDayOf,
  holdsOn,
  newReservationPath,
  type TrainingDay,
} from '../training/trainingDay';
import { WatchButton } from '../training/WatchButton';

import styles from './ScheduleDayCard.module.css';

interface ScheduleDayCardProps {
  date: Day;
  /** Undefined while it loads. */
  day: TrainingDay | undefined;
  today: Day;
  onCancel: (reservationId: number) => void;
}

export function ScheduleDayCard({ date, day, today, onCancel }: ScheduleDayCardProps): ReactNode {
  const id = useId();
  const user = useSignedInUser();
  const refusal = day && refuseDay(bookingDayOf(day, user, today));
  const newButton = { size: 'sm', icon: <Plus />, children: 'New' } as const;

  return (
    <Card
      as="section"
      aria-labelledby={id}
      padding="none"
      highlighted={date === today}
      className={styles.card}
    >
      <header className={styles.header}>
        <DateTile day={date} tone={date < today ? 'neutral' : 'primary'} />
        <div>
          <h2 id={id}>
            {formatDay(date, { weekday: 'long' })}
            <VisuallyHidden> {formatDay(date, { day: 'numeric', month: 'long' })}</VisuallyHidden>
          </h2>
          <p className={styles.note}>{relativeDay(date, today)}</p>
        </div>
        {refusal && <Button {...newButton} aria-disabled aria-describedby={`${id}-reason`} />}
        {day && !refusal && <ButtonLink {...newButton} as={Link} to={newReservationPath(date)} />}
        {refusal && (
          <p id={`${id}-reason`} className={styles.reason}>
            {refusal.message}
          </p>
        )}
      </header>
      <div className={styles.body}>
        {day ? (
          <DayContents day={day} today={today} onCancel={onCancel} />
        ) : (
          <Skeleton shape="card" height="22rem" />
        )}
      </div>
    </Card>
  );
}

function DayContents({
  day,
  today,
  onCancel,
}: Omit<ScheduleDayCardProps, 'date'> & { day: TrainingDay }): ReactNode {
  const user = useSignedInUser();
  const canCancel = user.isBoard && !refuseCancellation(today, day.date);
  const canBook = !refuseDay(bookingDayOf(day, user, today));
  const hasHolds = day.equipment.flatMap(holdsOn).length > 0;

  if (day.isClosed && !hasHolds) {
    return (
      <EmptyState compact level={3} icon={<Moon />} tone="info" title="Closed">
        {day.closure}
      </EmptyState>
    );
  }
  if (day.equipment.length === 0) {
    return (
      <EmptyState compact level={3} icon={<PackageOpen />} title="No equipment yet">
        The board has not added any.
      </EmptyState>
    );
  }
  return (
    <>
      {day.equipment.map((equipment) => {
        const holds = holdsOn(equipment);

        return (
          <div key={equipment.id} className={styles.equipment}>
            <StockMeter equipment={equipment} />
            {holds.length > 0 && (
              <HoldList
                holds={holds}
                onCancel={canCancel ? (hold) => onCancel(hold.reservationId) : undefined}
              />
            )}
            {canBook && <WatchButton date={day.date} equipment={equipment} />}
          </div>
        );
      })}
    </>
  );
}
