import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { IconButton } from '../actions/IconButton';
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
  /** Refuses to close, as while saving. */
  busy?: boolean;
  /** A child with `data-autofocus` takes the focus first. */
  children?: ReactNode;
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
  const modal = useModal(() => {
    if (!busy) onClose();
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
          aria-disabled={busy}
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
      </div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
