import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { hoursOfAll, slotsOn } from '@guildhall/rules/zephyr/clubRules';
import { timesOf } from '@guildhall/rules/zephyr/hours';
import { useSignedInUser } from '@guildhall/sdk';
import { Card, Skeleton } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SlotAvailability } from '../api/types';
import { shortDay } from '../dates/days';
import { markDay } from '../training/markDay';
import { useRules } from '../training/rules';
import {
  newReservationPath,
  ownHolds,
  type TrainingDay,
  useBookingDay,
} from '../training/trainingDay';
import { useClubHours } from '../training/useClubHours';
import styles from './DayCard.module.css';

interface DayCardProps {
  date: Day;
  /** Undefined while it loads. */
  day: TrainingDay | undefined;
  today: Day;
}

/** With timed slots, each kind of equipment counts by its emptiest one. */
function mostLeft(day: TrainingDay, slots: SlotAvailability[]): { amount_left: number }[] {
  const inSlots = slots.flatMap((slot) => slot.equipment);
  return day.equipment.map(({ id, amount_left }) => {
    const left = inSlots.filter((item) => item.id === id).map((item) => item.amount_left);
    return { amount_left: Math.max(amount_left, ...left) };
  });
}

export function DayCard({ date, day, today }: DayCardProps): ReactNode {
  const user = useSignedInUser();
  const rules = useRules();
  const hoursOn = useClubHours();
  const bookingDayOf = useBookingDay(today);
  const slots = day?.slots ?? [];
  const coming = slots.filter((slot) => day && !bookingDayOf(day, slot).isOver);
  const held = day ? ownHolds(day, user).length : 0;
  const status = day && markDay(bookingDayOf(day), mostLeft(day, coming), held > 0);
  const hours = hoursOn(date, timesOf(hoursOfAll(slotsOn(rules, date))));

  const content = (
    <>
      <span className={styles.weekday}>
        {date === today ? 'Today' : formatDay(date, { weekday: 'long' })}
      </span>{' '}
      <span className={styles.date}>{shortDay(date)}</span>{' '}
      {hours && <span className={styles.own}>{hours} </span>}
      <span className={styles.status} data-tone={status?.tone ?? 'neutral'}>
        {status?.text}
      </span>{' '}
      <span className={styles.own}>
        {day ? counted(held, 'reservation') : <Skeleton width="4rem" />}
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
