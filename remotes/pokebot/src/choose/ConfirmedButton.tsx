import { describeError } from '@guildhall/sdk';
import { Button, type ButtonProps, ConfirmDialog } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';

interface ConfirmedButtonProps extends Omit<ButtonProps, 'onClick'> {
  question: string;
  confirmLabel: string;
  /** The dialog stays open until this settles, and shows its failure. */
  onConfirm(): Promise<unknown>;
}

/** A button for a step that cannot be taken back, so it asks first. */
export function ConfirmedButton({
  question,
  confirmLabel,
  onConfirm,
  ...button
}: ConfirmedButtonProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const step = useMutation({ mutationFn: onConfirm, onSuccess: () => setIsAsking(false) });

  function ask(): void {
    step.reset();
    setIsAsking(true);
  }

  return (
    <>
      <Button fullWidth {...button} onClick={ask} />
      <ConfirmDialog
        open={isAsking}
        title="Are you sure?"
        message={question}
        confirmLabel={confirmLabel}
        pending={step.isPending}
        error={step.error && describeError(step.error)}
        onConfirm={() => step.mutate()}
        onClose={() => setIsAsking(false)}
      />
    </>
  );
}
