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
  // This spares every page a date library.
  const parts = dateFormat({
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(useNow());
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}
