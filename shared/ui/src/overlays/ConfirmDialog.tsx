import type { ReactNode } from 'react';
import { Button } from '../actions/Button';
import { Alert } from '../feedback/Alert';
import { Dialog, useIsLocked } from './Dialog';

interface ConfirmDialogProps {
  open?: boolean;
  title?: ReactNode;
  /** The question, or what will happen. */
  message?: ReactNode;
  /** Anything more, such as a warning or a field for a reason. */
  children?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  danger?: boolean;
  pending?: boolean;
  /** Why the last try failed. */
  error?: string | null;
  onConfirm: () => void;
  onClose: () => void;
}

/** Opens with the focus on Cancel, so that a stray Enter does no harm. */
export function ConfirmDialog({
  open,
  title = 'Are you sure?',
  message,
  children,
  confirmLabel = 'Confirm',
  cancelLabel = 'Cancel',
  danger,
  pending,
  error,
  onConfirm,
  onClose,
}: ConfirmDialogProps): ReactNode {
  const isLocked = useIsLocked(pending);
  const buttons = (
    <>
      <Button variant="secondary" disabled={isLocked} onClick={() => onClose()} data-autofocus>
        {pending && !isLocked ? 'Close' : cancelLabel}
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} pending={pending} onClick={() => onConfirm()}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog
      open={open}
      size="sm"
      title={title}
      description={message}
      footer={buttons}
      busy={pending}
      onClose={onClose}
    >
      {children}
      {error && <Alert tone="danger">{error}</Alert>}
    </Dialog>
  );
}
