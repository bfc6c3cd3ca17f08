import { describeError } from '@guildhall/sdk';
import { Button, type ButtonProps, ConfirmDialog, Dialog } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Offer } from './offers';

interface Question {
  question: string;
  confirmLabel: string;
  /** The offer that it is about, if any. */
  offer?: Offer;
  /** The dialog stays open until this settles, and shows its failure. */
  onConfirm(): Promise<unknown>;
}

interface ConfirmedButtonProps extends Omit<ButtonProps, 'onClick'>, Question {
  /** All that are on offer now. */
  among?: Offer[];
}

/** A button for a step that cannot be taken back, so it asks first. */
export function ConfirmedButton(props: ConfirmedButtonProps): ReactNode {
  const { question, confirmLabel, offer, onConfirm, among = [], ...button } = props;
  // Held as it was asked, since a reroll in another tab changes the page behind the dialog.
  const [asked, setAsked] = useState<Question>();
  const close = () => setAsked(undefined);
  const step = useMutation({ mutationFn: (yes: Question) => yes.onConfirm(), onSuccess: close });
  const name = asked?.offer?.pokemon_name;
  const hasGone = name !== undefined && !among.some((one) => one.pokemon_name === name);

  function ask(): void {
    step.reset();
    setAsked({ question, confirmLabel, offer, onConfirm });
  }

  return (
    <>
      <Button fullWidth {...button} onClick={ask} />
      {asked && !hasGone && (
        <ConfirmDialog
          title="Are you sure?"
          message={asked.question}
          confirmLabel={asked.confirmLabel}
          pending={step.isPending}
          error={step.error && describeError(step.error)}
          onConfirm={() => step.mutate(asked)}
          onClose={close}
        />
      )}
      <Dialog
        open={hasGone}
        size="sm"
        title={`${name} is no longer on offer`}
        description="Your options were rerolled in another tab or on another device. Nothing was chosen."
        footer={<Button onClick={close}>See the New Options</Button>}
        onClose={close}
      />
    </>
  );
}
