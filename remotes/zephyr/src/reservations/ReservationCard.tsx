import { refuseAccess } from '@guildhall/rules/common/access';
import { addDays, type Day, formatDay, weekday } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { type ClubRules, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { useNow, useSignedInUser } from '@guildhall/sdk';
import { Badge, Button, ButtonLink, Card, Cluster, Name } from '@guildhall/ui';
import { Check, Coins, Repeat, RotateCcw, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Reservation } from '../api/types';
import { CheckInButton, CheckInNote, useCheckInState } from '../checkIn/checkingIn';
import { DateTile } from '../dates/DateTile';
import { relativeDay } from '../dates/days';
import { useRules } from '../training/rules';
import { newReservationPath } from '../training/trainingDay';
import { isPast } from '../training/useBookings';
import { useClubHours } from '../training/useClubHours';
import styles from './ReservationCard.module.css';

interface ReservationCardProps {
  reservation: Reservation;
  today: Day;
  /** Left out where the card offers no cancelling. */
  onCancel?: () => void;
}

export function ReservationCard({ reservation, today, onCancel }: ReservationCardProps): ReactNode {
  const { id, date, label, is_holder = true, equipment_reservation: held } = reservation;
  const isFinal = isPast(reservation, today, useNow());
  const checkIn = useCheckInState(reservation);
  const hoursOn = useClubHours();
  const when = [formatDay(date), hoursOn(date, reservation)].filter(Boolean).join(', ');

  return (
    <Card as="li" padding="sm" className={styles.card} data-final={isFinal || undefined}>
      <DateTile day={date} tone={isFinal ? 'neutral' : 'primary'} />
      <div className={styles.text}>
        <h3>
          {held.amount} × {held.equipment.name}
        </h3>
        <p className={styles.when}>
          <time dateTime={date}>{when}</time> ·{' '}
          {label && (
            <>
              <Name>{label}</Name> ·{' '}
            </>
          )}
          <span>{relativeDay(date, today)}</span>
        </p>
        <CheckInNote reservation={reservation} className={styles.when} />
      </div>
      <Badges reservation={reservation} isFinal={isFinal} />
      <Cluster gap={2} justify="end" className={styles.actions}>
        {checkIn === 'open' && <CheckInButton id={id} what={when} />}
        {isFinal && is_holder && <BookAgain reservation={reservation} today={today} />}
        {!isFinal && is_holder && onCancel && (
          <Button variant="secondary" size="sm" aria-label={`Cancel ${when}`} onClick={onCancel}>
            Cancel
          </Button>
        )}
      </Cluster>
    </Card>
  );
}

function Badges({
  reservation,
  isFinal,
}: {
  reservation: Reservation;
  isFinal: boolean;
}): ReactNode {
  const { is_team, team, is_standing, checked_in, tokens_paid = 0, is_holder = true } = reservation;
  const showsTokens = useRules().tokens.enabled && is_holder && tokens_paid > 0;
  return (
    <Cluster gap={1} className={styles.badges}>
      <Badge tone={isFinal ? 'neutral' : 'success'} icon={<Check />} solid={checked_in && !isFinal}>
        {checked_in ? 'Checked in' : 'Reserved'}
      </Badge>
      {is_team && (
        <Badge tone={isFinal ? 'neutral' : 'accent'} icon={<Users />}>
          {team ? <Name>{team}</Name> : 'Team'}
        </Badge>
      )}
      {is_standing && <Badge icon={<Repeat />}>Weekly</Badge>}
      {showsTokens && <Badge icon={<Coins />}>{counted(tokens_paid, 'token')}</Badge>}
    </Cluster>
  );
}

/** The same weekday if the club still trains then, or else its next training day. */
function dayToBookAgain(rules: ClubRules, date: Day, today: Day): Day | undefined {
  const first = date === today ? addDays(today, 1) : today;
  const days = trainingDaysBetween(rules, first, addDays(first, 6));
  return days.find((day) => weekday(day) === weekday(date)) ?? days[0];
}

function BookAgain({ reservation, today }: { reservation: Reservation; today: Day }): ReactNode {
  const { date, slot_id, is_team, is_standing, equipment_reservation: held } = reservation;
  const user = useSignedInUser();
  const day = dayToBookAgain(useRules(), date, today);
  if (refuseAccess('member', user) || is_standing || !day) return null;
  const path = [
    newReservationPath(day),
    slot_id && `slot=${slot_id}`,
    `equipment=${held.equipment.id}`,
    is_team && `team=${held.amount}`,
  ];
  return (
    <ButtonLink
      as={Link}
      to={path.filter(Boolean).join('&')}
      variant="secondary"
      size="sm"
      icon={<RotateCcw />}
      aria-label={`Book again: ${held.equipment.name} on ${formatDay(day)}`}
    >
      Book again
    </ButtonLink>
  );
}
