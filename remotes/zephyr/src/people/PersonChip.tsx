import { Avatar, lazyDialog, Name } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import styles from './PersonChip.module.css';

const UserDialog = lazyDialog(async () => (await import('./UserDialog')).UserDialog);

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
      {isOpen && <UserDialog userId={userId} onClose={() => setOpen(false)} />}
    </>
  );
}
