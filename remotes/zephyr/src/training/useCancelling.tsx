import type { Day } from '@guildhall/rules/common/calendar';
import { useWaitingDraft } from '@guildhall/sdk';
import { type ReactNode, useState } from 'react';
import { LazyDialog } from '../loading/LazyDialog';

import type { CancelTarget } from './CancelReservationDialog';

interface Cancelling {
  ask: (id: number) => void;
  dialog: ReactNode;
}

/** The dialog for cancelling one of these. It opens by itself when a typed reason is waiting. */
export function useCancelling(targets: CancelTarget[], today: Day): Cancelling {
  const waitingId = Number(useWaitingDraft('zephyr.cancel.'));
  // Held as it was chosen, since a live update may take it off the page before the answer comes.
  const [chosen, setChosen] = useState<CancelTarget | null>();
  const find = (wanted: number) => targets.find(({ id }) => id === wanted);
  const target = chosen === undefined ? find(waitingId) : chosen;
  const close = () => setChosen(null);

  return {
    ask: (id) => setChosen(find(id)),
    dialog: target && (
      <LazyDialog
        name="Cancel Reservation"
        load={() => import('./CancelReservationDialog')}
        onClose={close}
      >
        {({ CancelReservationDialog }) => (
          <CancelReservationDialog target={target} today={today} onClose={close} />
        )}
      </LazyDialog>
    ),
  };
}
