import type { Day } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import type { DayRefusal } from '@guildhall/rules/zephyr/booking';
import type { Times } from '@guildhall/rules/zephyr/hours';
import { Button } from '@guildhall/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EquipmentAvailability } from '../api/types';
import { HoldList } from '../training/HoldList';
import { StockMeter } from '../training/StockMeter';
import { holdsOn } from '../training/trainingDay';
import { WatchButton } from '../training/WatchButton';
import styles from './EquipmentChoice.module.css';

interface EquipmentChoiceProps {
  date: Day;
  times?: Times;
  equipment: EquipmentAvailability;
  /** Why the whole day is refused, which the step says above the list. */
  refusal: DayRefusal | null;
  onChoose: () => void;
}

export function EquipmentChoice({
  date,
  times,
  equipment,
  refusal,
  onChoose,
}: EquipmentChoiceProps): ReactNode {
  const holds = holdsOn(equipment);
  const count = equipment.reservation_count ?? holds.length;
  const isLeft = equipment.amount_left > 0;
  const isOffered = isLeft && !refusal && equipment.allowed_to_reserve;
  // Someone who has booked already may look at the dialog, whose button then says so.
  const canOpen = isOffered || (isLeft && refusal?.code === 'already_reserved');

  return (
    <li aria-label={equipment.name} className={styles.choice}>
      <StockMeter equipment={equipment} />
      <Button
        variant={isOffered ? 'primary' : 'secondary'}
        className={styles.reserve}
        aria-disabled={!canOpen}
        onClick={onChoose}
      >
        Reserve
      </Button>
      {isLeft && !refusal && !isOffered && (
        <p className={styles.note}>You cannot reserve this on this date.</p>
      )}
      {holds.length === 0 ? (
        <p className={styles.note}>
          {count === 0 ? 'Nobody has reserved this yet.' : counted(count, 'current reservation')}
        </p>
      ) : (
        <details className={styles.holders}>
          <summary>
            {counted(count, 'current reservation')}
            <ChevronDown size={16} />
          </summary>
          <HoldList holds={holds} during={times} />
        </details>
      )}
      {!refusal && !isLeft && (
        <div className={styles.note}>
          <WatchButton date={date} equipment={equipment} />
        </div>
      )}
    </li>
  );
}
