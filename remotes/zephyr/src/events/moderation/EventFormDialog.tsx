import { useLeaveGuard } from '@guildhall/sdk';
import { Alert, Button, ConfirmDialog, Dialog, Stack } from '@guildhall/ui';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ClubEvent } from '../../api/types';
import { EventFields } from './EventFields';
import { checkDraft, draftOf } from './eventDraft';
import { useSaveEvent } from './useSaveEvent';

interface EventFormDialogProps {
  /** Left out to create one. */
  event?: ClubEvent;
  onClose: () => void;
}

export function EventFormDialog({ event, onClose }: EventFormDialogProps): ReactNode {
  const formId = useId();
  const [draft, setDraft] = useState(() => draftOf(event));
  const [showsErrors, setShowsErrors] = useState(false);
  const [isDiscarding, setDiscarding] = useState(false);
  const { save, isPending, failure } = useSaveEvent(event, onClose);
  const errors = checkDraft(draft);
  const isDirty = JSON.stringify(draft) !== JSON.stringify(draftOf(event));
  useLeaveGuard(isDirty);

  function submit(submission: SubmitEvent<HTMLFormElement>): void {
    submission.preventDefault();
    // The errors must be in the page before the first of them can take the focus.
    flushSync(() => setShowsErrors(true));
    if (Object.keys(errors).length === 0) save(draft);
    else submission.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  function requestClose(): void {
    if (isDirty) setDiscarding(true);
    else onClose();
  }

  const footer = (
    <>
      <Button variant="secondary" disabled={isPending} onClick={requestClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} pending={isPending}>
        {event ? 'Save Changes' : 'Create Event'}
      </Button>
    </>
  );

  return (
    <Dialog
      title={event ? 'Edit Event' : 'Create Event'}
      footer={footer}
      busy={isPending}
      onClose={requestClose}
    >
      <Stack as="form" id={formId} noValidate onSubmit={submit}>
        <EventFields
          draft={draft}
          errors={showsErrors ? errors : {}}
          isNew={!event}
          onChange={(changes) => setDraft({ ...draft, ...changes })}
        />
      </Stack>
      {failure && (
        <Alert tone="danger" ref={bringIntoView}>
          {failure}
        </Alert>
      )}
      <ConfirmDialog
        open={isDiscarding}
        danger
        title="Discard your changes?"
        message="What you typed has not been saved."
        confirmLabel="Discard"
        cancelLabel="Keep editing"
        onConfirm={onClose}
        onClose={() => setDiscarding(false)}
      />
    </Dialog>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
