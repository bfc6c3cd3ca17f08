const DAY_MS = 24 * 60 * 60 * 1000;

/** A "not now" that this browser remembers. */
export interface Snooze {
  isActive(): boolean;
  start(): void;
}

export function createSnooze(name: string, days: number): Snooze {
  const key = `guildhall.snoozed.${name}`;
  return {
    isActive() {
      try {
        return Date.now() - Number(localStorage.getItem(key)) < days * DAY_MS;
      } catch {
        return false;
      }
    },
    start() {
      try {
        localStorage.setItem(key, String(Date.now()));
      } catch {
        // Without storage the question comes back on the next visit.
      }
    },
  };
}
