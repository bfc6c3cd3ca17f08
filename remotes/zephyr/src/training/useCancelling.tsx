import type { Day } from '@guildhall/rules/common/calendar';
import { useWaitingDraft } from '@guildhall/sdk';
import { lazyDialog } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import type { CancelTarget } from './CancelReservationDialog';

const CancelReservationDialog = lazyDialog(
  async () => (await import('./CancelReservationDialog')).CancelReservationDialog,
);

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

  return {
    ask: (id) => setChosen(find(id)),
    dialog: target && (
      <CancelReservationDialog target={target} today={today} onClose={() => setChosen(null)} />
    ),
  };
}
