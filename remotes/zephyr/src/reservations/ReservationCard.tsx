import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { refuseCancellation } from '@guildhall/rules/zephyr/cancellation';
import { Badge, Button, Card, Cluster } from '@guildhall/ui';
import { Check, Coins, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reservation } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { relativeDay } from '../dates/days';

import styles from './ReservationCard.module.css';

interface ReservationCardProps {
  reservation: Reservation;
  today: Day;
  onCancel: () => void;
}

export function ReservationCard({ reservation, today, onCancel }: ReservationCardProps): ReactNode {
  const { date, is_team, tokens_paid = 0, equipment_reservation: held } = reservation;
  const isFinal = refuseCancellation(today, date) !== null;

  return (
    <Card as="li" padding="sm" className={styles.card} data-final={isFinal || undefined}>
      <DateTile day={date} tone={isFinal ? 'neutral' : 'primary'} />
      <div className={styles.text}>
        <h3>
          {held.amount} × {isolate(held.equipment.name)}
        </h3>
        <p className={styles.when}>
          <time dateTime={date}>{formatDay(date)}</time> · <span>{relativeDay(date, today)}</span>
        </p>
      </div>
      <Cluster gap={1} className={styles.badges}>
        <Badge tone={isFinal ? 'neutral' : 'success'} icon={<Check />}>
          Reserved
        </Badge>
        {is_team && (
          <Badge tone={isFinal ? 'neutral' : 'accent'} icon={<Users />}>
            Team
          </Badge>
        )}
        {tokens_paid > 0 && <Badge icon={<Coins />}>{counted(tokens_paid, 'token')}</Badge>}
      </Cluster>
      {!isFinal && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Cancel ${formatDay(date)}`}
          className={styles.cancel}
          onClick={onCancel}
        >
          Cancel
        </Button>
      )}
    </Card>
  );
}
