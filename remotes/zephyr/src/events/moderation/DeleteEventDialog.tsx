import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { Checkbox, ConfirmDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { useEvent } from '../useEvents';

interface DeleteEventDialogProps {
  event: ClubEvent;
  onDone: () => void;
  onClose: () => void;
}

export function DeleteEventDialog({ event, onDone, onClose }: DeleteEventDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [withFollowing, setWithFollowing] = useState(false);
  const later = useEvent(event.id, event.repeats === true).event?.laterInSeries ?? 0;
  const deletion = api.useMutation('delete', '/zephyr/events/{id}', {
    onSuccess() {
      toast.success(withFollowing ? `${counted(later + 1, 'event')} deleted.` : 'Event deleted.');
      onDone();
      return invalidate('/zephyr/events');
    },
  });
  const params = {
    path: { id: event.id },
    query: withFollowing && later > 0 ? { following: true } : undefined,
  };

  return (
    <ConfirmDialog
      danger
      title="Delete this event?"
      message={`"${isolate(event.title)}" has ${counted(event.attendeesCount, 'attendee')}. Deleting it cannot be undone.`}
      confirmLabel="Delete Event"
      pending={deletion.isPending}
      error={deletion.error && describeError(deletion.error)}
      onConfirm={() => deletion.mutate({ params })}
      onClose={onClose}
    >
      {later > 0 && (
        <Checkbox
          label="Also delete the following weeks"
          description={`${counted(later, 'more event')} of this series, later by date.`}
          checked={withFollowing}
          onChange={({ target }) => setWithFollowing(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
