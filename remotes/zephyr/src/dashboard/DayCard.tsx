import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { useSignedInUser } from '@guildhall/sdk';
import { Card, Skeleton } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shortDay } from '../dates/days';
import { markDay } from '../training/markDay';
import {
  bookingDayOf,
  newReservationPath,
  ownHolds,
  type TrainingDay,
} from '../training/trainingDay';
import styles from './DayCard.module.css';

interface DayCardProps {
  date: Day;
  /** Undefined while it loads. */
  day: TrainingDay | undefined;
  today: Day;
}

export function DayCard({ date, day, today }: DayCardProps): ReactNode {
  const user = useSignedInUser();
  const status = day && markDay(bookingDayOf(day, user, today), day.equipment);

  const content = (
    <>
      <span className={styles.weekday}>
        {date === today ? 'Today' : formatDay(date, { weekday: 'long' })}
      </span>{' '}
      <span className={styles.date}>{shortDay(date)}</span>{' '}
      <span className={styles.status} data-tone={status?.tone ?? 'neutral'}>
        {status?.text}
      </span>{' '}
      <span className={styles.own}>
        {day ? counted(ownHolds(day, user).length, 'reservation') : <Skeleton width="4rem" />}
      </span>
    </>
  );

  if (date < today) {
    return (
      <Card padding="none" className={styles.card} data-passed>
        {content}
      </Card>
    );
  }
  return (
    <Card
      as={Link}
      to={newReservationPath(date)}
      padding="none"
      highlighted={date === today}
      className={styles.card}
    >
      {content}
    </Card>
  );
}
