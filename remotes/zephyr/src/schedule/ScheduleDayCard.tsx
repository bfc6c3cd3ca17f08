import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { refuseDay } from '@guildhall/rules/zephyr/booking';
import { refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { formatHours, hoursOf, type Times } from '@guildhall/rules/zephyr/hours';
import { useSignedInUser } from '@guildhall/sdk';
import { Button, ButtonLink, Card, EmptyState, Skeleton, VisuallyHidden } from '@guildhall/ui';
import { Moon, PackageOpen, Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import type { EquipmentAvailability } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { relativeDay } from '../dates/days';
import { useMoment } from '../events/timing';
import { HoldList } from '../training/HoldList';
import { StockMeter } from '../training/StockMeter';
import {
  type Hold,
  holdsOn,
  newReservationPath,
  type TrainingDay,
  useBookingDay,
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
  const bookingDayOf = useBookingDay(today);
  const refusal = day && refuseDay(bookingDayOf(day));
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

type ContentsProps = Omit<ScheduleDayCardProps, 'date'> & { day: TrainingDay };

function DayContents({ day, today, onCancel }: ContentsProps): ReactNode {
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
  const shared = { day, today, onCancel };
  if (!day.slots?.length) return <Stock {...shared} equipment={day.equipment} />;

  const inSlots = new Set(
    day.slots
      .flatMap(({ equipment }) => equipment.flatMap(holdsOn))
      .map((hold) => hold.reservationId),
  );
  const others = day.equipment.flatMap((item) =>
    holdsOn(item)
      .filter((hold) => !inSlots.has(hold.reservationId))
      .map((hold) => ({ item, hold })),
  );
  return (
    <>
      {day.slots.map((slot) => (
        <Hours key={slot.id} title={formatHours(slot)} label={slot.label}>
          <Stock {...shared} slot={slot} equipment={slot.equipment} />
        </Hours>
      ))}
      {others.map(({ item, hold }) => (
        <Hours
          key={hold.reservationId}
          title={formatHours(hold)}
          label={`${item.name}, reserved before the hours changed`}
        >
          <Holds {...shared} slot={hold} holds={[hold]} />
        </Hours>
      ))}
    </>
  );
}

function Hours(props: { title: ReactNode; label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.slot}>
      <legend>
        <strong>{props.title}</strong> {props.label}
      </legend>
      {props.children}
    </fieldset>
  );
}

function Stock({
  equipment,
  ...shared
}: ContentsProps & { slot?: Times; equipment: EquipmentAvailability[] }): ReactNode {
  const { day, today, slot } = shared;
  const canBook = !refuseDay(useBookingDay(today)(day, slot));
  return equipment.map((item) => (
    <div key={item.id} className={styles.equipment}>
      <StockMeter equipment={item} />
      <Holds {...shared} holds={holdsOn(item)} />
      {canBook && <WatchButton date={day.date} equipment={item} />}
    </div>
  ));
}

function Holds({
  day,
  slot,
  holds,
  onCancel,
}: ContentsProps & { slot?: Partial<Times>; holds: Hold[] }): ReactNode {
  const user = useSignedInUser();
  const isFinal = refuseCancellation({ date: day.date, hours: hoursOf(slot ?? {}) }, useMoment());
  if (holds.length === 0) return null;
  return (
    <HoldList
      holds={holds}
      during={slot}
      onCancel={user.isBoard && !isFinal ? (hold) => onCancel(hold.reservationId) : undefined}
    />
  );
}
