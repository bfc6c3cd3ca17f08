import { Avatar, Card, Name, returnFocus } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Guest } from '../../api/types';
import styles from './GuestRow.module.css';

interface GuestRowProps {
  guest: Pick<Guest, 'name' | 'username'> & Partial<Guest>;
  /** Where they stand, as in `Checked in at 18:04`. */
  note?: string | null;
  actions?: ReactNode;
  children?: ReactNode;
}

export function GuestRow({ guest, note, actions, children }: GuestRowProps): ReactNode {
  return (
    <Card as="li" ref={returnFocus} padding="sm" className={styles.row}>
      <div className={styles.top}>
        <Avatar src={guest.profile_picture} name={guest.name} size={36} pixelated />
        <p className={styles.who}>
          <Name className={styles.name}>{guest.name}</Name>
          <small>
            @<Name>{guest.username}</Name>
            {guest.seat && (
              <>
                {' · Seat '}
                <Name>{guest.seat}</Name>
              </>
            )}
            {note && <span> · {note}</span>}
          </small>
        </p>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </Card>
  );
}
