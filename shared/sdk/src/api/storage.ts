type Area = 'localStorage' | 'sessionStorage';

// The browser's storage may be full or forbidden, and a write must go out all the same.
const unstored = new Map<string, string>();

export function readStored<Value>(area: Area, key: string): Value | null {
  try {
    return JSON.parse(unstored.get(key) ?? window[area].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, value: object | null): void {
  const json = JSON.stringify(value);
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, json);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
}
