import type { Day } from '@guildhall/rules/calendar';
import { useEffect, useState } from 'react';
import { useHost } from './HostContext';
import { useClub } from './useClub';

/** The time by the server's clock, renewed at the given interval. */
export function useNow(intervalMs = 30_000): Date {
  const host = useHost();
  const [now, setNow] = useState(host.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(host.now()), intervalMs);
    return () => clearInterval(timer);
  }, [host, intervalMs]);
  return now;
}

/** Today in the club's time zone. It changes at the club's midnight. */
export function useToday(): Day {
  const { timeZone } = useClub();
  // Swedish writes dates as yyyy-mm-dd, which spares every page a date library.
  return useNow().toLocaleDateString('sv', { timeZone });
}
