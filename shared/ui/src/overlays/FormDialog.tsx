import { type FormEvent, type ReactNode, useId } from 'react';
import { Button, type ButtonProps } from '../actions/Button';
import { Alert } from '../feedback/Alert';
import { Stack } from '../layout/Stack';
import { Dialog, type DialogProps, useIsLocked } from './Dialog';

export interface FormDialogProps extends Omit<DialogProps, 'footer' | 'busy'> {
  submitLabel: string;
  submitIcon?: ReactNode;
  submitVariant?: ButtonProps['variant'];
  cancelLabel?: string;
  /** The button that has the focus at first, in a form that may be sent with nothing typed. */
  focus?: 'submit' | 'cancel';
  /** False while the form itself shows why it cannot be sent. */
  canSubmit?: boolean;
  /** Why it cannot be sent, where no field says so. */
  disabledReason?: string | null;
  pending?: boolean;
  /** Why the last try failed. */
  error?: string | null;
  onSubmit: () => void;
}

/** The frame of a form in a dialog, which `DialogForm` fills in. While `pending` it is not sent again. */
export function FormDialog({
  submitLabel,
  submitIcon,
  submitVariant,
  cancelLabel = 'Cancel',
  focus,
  canSubmit = true,
  disabledReason,
  pending,
  error,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const formId = useId();
  const isLocked = useIsLocked(pending);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // React bubbles a nested dialog's submission up to here.
    if (event.target !== event.currentTarget) return;
    if (canSubmit && !disabledReason && !pending) onSubmit();
  }

  const buttons = (
    <>
      <Button
        variant="secondary"
        disabled={isLocked}
        onClick={() => dialog.onClose()}
        data-autofocus={focus === 'cancel' || undefined}
      >
        {pending && !isLocked ? 'Close' : cancelLabel}
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={submitVariant}
        icon={submitIcon}
        pending={pending}
        aria-disabled={!canSubmit}
        disabledReason={disabledReason}
        data-autofocus={focus === 'submit' || undefined}
      >
        {submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog {...dialog} footer={buttons} busy={pending}>
      <Stack as="form" id={formId} noValidate onSubmit={submit}>
        {/* First, where a phone shows it without scrolling. */}
        {error && <Alert tone="danger">{error}</Alert>}
        {children}
      </Stack>
    </Dialog>
  );
}
