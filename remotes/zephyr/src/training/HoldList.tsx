import { counted } from '@guildhall/rules/common/counted';
import { formatHours, type Times } from '@guildhall/rules/zephyr/hours';
import { useSignedInUser } from '@guildhall/sdk';
import { IconButton, Name } from '@guildhall/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PersonChip } from '../people/PersonChip';
import styles from './HoldList.module.css';
import type { Hold } from './trainingDay';

interface HoldListProps {
  holds: Hold[];
  /** The hours that the list stands under. A row names its own where they differ. */
  during?: Partial<Times>;
  /** Gives each row a cancel button. */
  onCancel?: (hold: Hold) => void;
}

/** Who has reserved, and how many units. */
export function HoldList({ holds, during = {}, onCancel }: HoldListProps): ReactNode {
  const user = useSignedInUser();
  return (
    <ul className={styles.holds}>
      {holds.map((hold) => (
        <li key={hold.reservationId} data-own={hold.isMine || hold.userId === user.id || undefined}>
          <div className={styles.who}>
            <PersonChip
              userId={hold.userId}
              name={hold.name}
              picture={hold.picture}
              isViewer={hold.userId === user.id}
            />
            <Notes hold={hold} during={during} />
          </div>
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

function Notes({ hold, during }: { hold: Hold; during: Partial<Times> }): ReactNode {
  const hasOtherHours = formatHours(hold) !== formatHours(during);
  if (!hold.team && !hasOtherHours && !hold.isCheckedIn) return null;
  return (
    <small className={styles.notes}>
      {hold.team && <Name>{hold.team}</Name>}
      {hasOtherHours && <span>{formatHours(hold) ?? 'All day'}</span>}
      {hold.isCheckedIn && <span>Checked in</span>}
    </small>
  );
}
