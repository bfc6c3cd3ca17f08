import { Alert, Dialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { QrCode } from '../../codes/QrCode';

interface TicketDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

/** The code is a link to the door's page, so a helper needs only their phone's camera. */
export function TicketDialog({ event, onClose }: TicketDialogProps): ReactNode {
  const door = `${window.location.origin}/zephyr/events/${event.id}/door?ticket=${event.ticket}`;
  return (
    <Dialog
      size="sm"
      title={event.title}
      description="Show this at the door. A screenshot works too, and so does saying your name."
      onClose={onClose}
    >
      <QrCode address={door} label="Your ticket's QR code" />
      {event.checkedIn && <Alert tone="success">You're checked in. Have fun!</Alert>}
    </Dialog>
  );
}
