import type { Session } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';

/** Calls back when someone signs in or out, but not when the same user's details change. */
export function onUserChange(session: Store<Session>, listener: () => void): void {
  let userId = session.get().user?.id;
  session.subscribe(() => {
    if (session.get().user?.id === userId) return;
    userId = session.get().user?.id;
    listener();
  });
}
