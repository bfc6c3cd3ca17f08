import { counted } from '@guildhall/rules/common/counted';
import { useSignedInUser } from '@guildhall/sdk';
import { IconButton } from '@guildhall/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PersonChip } from '../people/PersonChip';
import styles from './HoldList.module.css';
import type { Hold } from './trainingDay';

interface HoldListProps {
  holds: Hold[];
  /** Gives each row a cancel button. */
  onCancel?: (hold: Hold) => void;
}

/** Who has reserved, and how many units. */
export function HoldList({ holds, onCancel }: HoldListProps): ReactNode {
  const user = useSignedInUser();
  return (
    <ul className={styles.holds}>
      {holds.map((hold) => (
        <li key={hold.reservationId} data-own={hold.userId === user.id || undefined}>
          <PersonChip
            userId={hold.userId}
            name={hold.name}
            picture={hold.picture}
            isViewer={hold.userId === user.id}
          />
          <span className={styles.amount}>{counted(hold.amount, 'unit')}</span>
          {onCancel && (
            <IconButton
              label={`Cancel the reservation of ${hold.name}`}
              size="sm"
              icon={<X />}
              onClick={() => onCancel(hold)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
