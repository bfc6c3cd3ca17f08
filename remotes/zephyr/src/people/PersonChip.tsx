import { Avatar, Name } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';
import styles from './PersonChip.module.css';

interface PersonChipProps {
  /** 0 when the server gave a name alone. */
  userId: number;
  name: string;
  /** Without one, the name's initial stands in. */
  picture?: string;
  isViewer?: boolean;
}

/** A name that opens the person's profile. */
export function PersonChip({ userId, name, picture, isViewer }: PersonChipProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.chip}
        data-viewer={isViewer || undefined}
        onClick={() => setOpen(true)}
      >
        <Avatar src={picture} name={name} size={26} pixelated />
        <Name className={styles.name}>{name}</Name>
        {isViewer && <span className={styles.you}> (you)</span>}
      </button>
      {isOpen && (
        <LazyDialog name="Profile" load={() => import('./UserDialog')} onClose={close}>
          {({ UserDialog }) => <UserDialog userId={userId} onClose={close} />}
        </LazyDialog>
      )}
    </>
  );
}
