import { describeError } from '@guildhall/sdk';
import { Alert, Button, type ButtonProps, Dialog, Stack } from '@guildhall/ui';
import { type FormEvent, type ReactNode, useId } from 'react';

interface FormDialogProps {
  title: string;
  description?: string;
  submitLabel: string;
  submitVariant?: ButtonProps['variant'];
  /** False while the form is invalid or its preview is missing. The form itself says which. */
  canSubmit?: boolean;
  saving: { isPending: boolean; error: unknown };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, description, submitLabel, submitVariant, canSubmit = true } = props;
  const { saving, onSubmit, onClose, children } = props;
  const formId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (canSubmit && !saving.isPending) onSubmit();
  }

  const buttons = (
    <>
      <Button variant="secondary" disabled={saving.isPending} onClick={onClose}>
        Go back
      </Button>
      <Button
        type="submit"
        form={formId}
        variant={submitVariant}
        disabled={!canSubmit}
        pending={saving.isPending}
      >
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      description={description}
      footer={buttons}
      busy={saving.isPending}
      onClose={onClose}
    >
      <Stack as="form" id={formId} onSubmit={submit}>
        {children}
        {saving.error !== null && <Alert tone="danger">{describeError(saving.error)}</Alert>}
      </Stack>
    </Dialog>
  );
}
