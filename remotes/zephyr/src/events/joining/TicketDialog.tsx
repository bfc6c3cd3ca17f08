import { Alert, Dialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import type { ClubEvent } from '../../api/types';
import styles from './TicketDialog.module.css';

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
      <QrCode text={door} />
      {event.checkedIn && <Alert tone="success">You're checked in. Have fun!</Alert>}
    </Dialog>
  );
}

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label="Your ticket's QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={styles.code}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
