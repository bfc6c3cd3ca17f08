import type { Session, User } from '../contract';
import { useHost, useStore } from './HostContext';

export function useSession(): Session & { refresh(): Promise<void> } {
  const { session } = useHost();
  return { ...useStore(session), refresh: session.refresh };
}

/** Null for a visitor. A user also serves as the `Roles` that club rules take. */
export function useUser(): User | null {
  return useSession().user;
}

/** For pages whose route admits no visitors: the shell unmounts them when the user signs out. */
export function useSignedInUser(): User {
  const user = useUser();
  if (!user) throw new Error('This page needs a route that is closed to visitors.');
  return user;
}
