import type { Day } from '@guildhall/rules/common/calendar';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { Host } from '../contract';
import { useHost } from './HostContext';
import { useClub } from './useClub';

const MINUTE = 60_000;

/** Ticks on the server's whole intervals, and when the tab is shown: a hidden one's timers sleep. */
function onTick({ now }: Host, intervalMs: number, listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    timer = setTimeout(tick, intervalMs - (now().getTime() % intervalMs));
  }
  function tick(): void {
    clearTimeout(timer);
    wait();
    listener();
  }
  wait();
  document.addEventListener('visibilitychange', tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', tick);
  };
}

/** The time by the server's clock, renewed at the given interval. */
export function useNow(intervalMs = MINUTE / 2): Date {
  const host = useHost();
  const [now, setNow] = useState(host.now);
  useEffect(() => onTick(host, intervalMs, () => setNow(host.now())), [host, intervalMs]);
  return now;
}

// This spares every page a date library.
function dayOf(instant: Date, timeZone: string): Day {
  const parts = dateFormat({ timeZone }).formatToParts(instant);
  const part = (name: string) => parts.find(({ type }) => type === name)?.value;
  return `${part('year')}-${part('month')}-${part('day')}`;
}

/** Today in the club's time zone. It changes at the club's midnight. */
export function useToday(): Day {
  const host = useHost();
  const { timeZone } = useClub();
  const subscribe = useCallback((listener: () => void) => onTick(host, MINUTE, listener), [host]);
  return useSyncExternalStore(subscribe, () => dayOf(host.now(), timeZone));
}
