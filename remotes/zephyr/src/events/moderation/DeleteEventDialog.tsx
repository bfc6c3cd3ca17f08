import { counted } from '@guildhall/rules/common/counted';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { Checkbox, ConfirmDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';

interface DeleteEventDialogProps {
  event: ClubEvent;
  onDone: () => void;
  onClose: () => void;
}

export function DeleteEventDialog({ event, onDone, onClose }: DeleteEventDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [withFollowing, setWithFollowing] = useState(false);
  const deletion = api.useMutation('delete', '/zephyr/events/{id}', {
    onSuccess() {
      toast.success(withFollowing ? 'Events deleted.' : 'Event deleted.');
      onDone();
      return invalidate('/zephyr/events');
    },
  });
  const params = { path: { id: event.id }, query: withFollowing ? { following: true } : undefined };

  return (
    <ConfirmDialog
      danger
      title="Delete this event?"
      message={`"${event.title}" has ${counted(event.attendeesCount, 'attendee')}. Deleting it cannot be undone.`}
      confirmLabel="Delete Event"
      pending={deletion.isPending}
      error={deletion.error && describeError(deletion.error)}
      onConfirm={() => deletion.mutate({ params })}
      onClose={onClose}
    >
      {event.repeats && (
        <Checkbox
          label="Also delete the following weeks"
          checked={withFollowing}
          onChange={({ target }) => setWithFollowing(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
