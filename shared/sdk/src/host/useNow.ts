import type { Day } from '@guildhall/rules/common/calendar';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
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
  // This spares every page a date library. The format is dd/mm/yyyy.
  const [day, month, year] = dateFormat({ timeZone }).format(useNow()).split('/');
  return `${year}-${month}-${day}`;
}
