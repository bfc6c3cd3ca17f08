import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { Checkbox, ConfirmDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { useEvent } from '../useEvents';

interface PublishEventDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

export function PublishEventDialog({ event, onClose }: PublishEventDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [following, setFollowing] = useState(false);
  const later = useEvent(event.id, event.repeats === true).event?.laterInSeries ?? 0;
  const publication = api.useMutation('patch', '/zephyr/events/{id}', {
    onSuccess() {
      toast.success('Published.');
      onClose();
      return invalidate('/zephyr/events');
    },
  });
  const params = { path: { id: event.id }, query: { following } };

  return (
    <ConfirmDialog
      title="Publish this event?"
      message={`Everyone will see "${isolate(event.title)}", and sign-ups open.`}
      confirmLabel="Publish Event"
      pending={publication.isPending}
      error={publication.error && describeError(publication.error)}
      onConfirm={() => publication.mutate({ params, body: { draft: false } })}
      onClose={onClose}
    >
      {later > 0 && (
        <Checkbox
          label="Also publish the following weeks"
          description={`${counted(later, 'more event')} of this series, in one announcement.`}
          checked={following}
          onChange={({ target }) => setFollowing(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
