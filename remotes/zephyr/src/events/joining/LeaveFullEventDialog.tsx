import { ConfirmDialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';

interface LeaveFullEventDialogProps {
  event: ClubEvent;
  onLeave: () => void;
  onClose: () => void;
}

/** With others waiting, a stray tap on Leave could not be undone by joining again. */
export function LeaveFullEventDialog({
  event,
  onLeave,
  onClose,
}: LeaveFullEventDialogProps): ReactNode {
  function leave(): void {
    onClose();
    onLeave();
  }

  return (
    <ConfirmDialog
      danger
      title={`Leave ${event.title}?`}
      message="Your place goes to the next in line. If you join again, you start at the end of the waitlist."
      confirmLabel="Give Up My Place"
      cancelLabel="Stay"
      onConfirm={leave}
      onClose={onClose}
    />
  );
}
