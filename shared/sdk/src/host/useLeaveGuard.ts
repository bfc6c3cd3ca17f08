import { useCallback, useEffect, useRef } from 'react';
import { useHost } from './HostContext';

/**
 * Asks before the user leaves the page while `isDirty`. To navigate straight after a save, call the
 * returned function first.
 */
export function useLeaveGuard(isDirty: boolean, message?: string): () => void {
  const { navigator } = useHost();
  const unblock = useRef<() => void>(undefined);
  useEffect(() => {
    if (!isDirty) return undefined;
    unblock.current = navigator.block(message);
    return unblock.current;
  }, [navigator, isDirty, message]);
  return useCallback(() => unblock.current?.(), []);
}
