export interface StoredValue<Value> {
  read(): Value | null;
  write(value: Value | null): void;
  /** Calls back when another tab changes the value. */
  onChangeElsewhere(listener: () => void): void;
}

/** JSON in the browser's storage, which may be full or forbidden: everything works without it. */
export function storedValue<Value>(
  name: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): StoredValue<Value> {
  const key = `guildhall.${name}`;
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch (error) {
        console.warn(error);
      }
    },
    onChangeElsewhere(listener) {
      window.addEventListener('storage', (event) => event.key === key && listener());
    },
  };
}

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
