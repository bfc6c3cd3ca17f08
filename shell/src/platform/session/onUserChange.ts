import type { Session } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';

/** Calls back when someone signs in or out, or starts or stops being an admin. */
export function onUserChange(session: Store<Session>, listener: () => void): void {
  const identify = () => `${session.get().user?.id} ${session.get().user?.isAdmin}`;
  let viewer = identify();
  session.subscribe(() => {
    if (identify() === viewer) return;
    viewer = identify();
    listener();
  });
}
