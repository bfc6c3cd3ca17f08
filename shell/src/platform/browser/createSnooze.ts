import { storedValue } from './storedValue';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A "not now" that this browser remembers. */
export interface Snooze {
  isActive(): boolean;
  start(): void;
}

export function createSnooze(name: string, days: number): Snooze {
  const startedAt = storedValue<number>(`snoozed.${name}`);
  return {
    isActive: () => Date.now() - (startedAt.read() ?? 0) < days * DAY_MS,
    start: () => startedAt.write(Date.now()),
  };
}
