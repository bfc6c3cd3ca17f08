import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { IconButton } from '../actions/IconButton';
import { Alert } from '../feedback/Alert';
import styles from './Dialog.module.css';
import { useModal } from './useModal';

export interface DialogProps {
  /** Leave it out to open the dialog by mounting it. A closed dialog's children are unmounted. */
  open?: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  /** Buttons that stay in view while the body scrolls. A submit button names its `form`. */
  footer?: ReactNode;
  size?: 'sm' | 'md';
  /** Refuses to close, as while saving, but only for a few seconds. */
  busy?: boolean;
  /** A child with `data-autofocus` takes the focus first. */
  children?: ReactNode;
}

const LOCKED_MS = 4000;

/** True for the first seconds of a wait. After them there is a way out, whatever the server does. */
export function useIsLocked(busy = false): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!busy) return undefined;
    const timer = setTimeout(() => setOverdue(true), LOCKED_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [busy]);
  return busy && !isOverdue;
}

/** A native modal dialog, which is a bottom sheet on phones. */
export function Dialog({ open = true, ...rest }: DialogProps): ReactNode {
  return open ? <OpenDialog {...rest} /> : null;
}

function OpenDialog({
  onClose,
  title,
  description,
  footer,
  size = 'md',
  busy,
  children,
}: DialogProps): ReactNode {
  const titleId = useId();
  const descriptionId = useId();
  const isLocked = useIsLocked(busy);
  const modal = useModal(() => {
    if (!isLocked) onClose();
  });
  return (
    <dialog
      {...modal}
      aria-labelledby={titleId}
      aria-describedby={description ? descriptionId : undefined}
      className={styles.dialog}
      data-size={size}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton
          label="Dismiss dialog"
          icon={<X />}
          aria-disabled={isLocked}
          onClick={() => onClose()}
        />
      </div>
      <div className={styles.body}>
        {description && (
          <div id={descriptionId} className={styles.description}>
            {description}
          </div>
        )}
        {children}
        {busy && !isLocked && (
          <Alert tone="warning">
            This is taking longer than usual. You can close this, and it may still go through.
          </Alert>
        )}
      </div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
