const KEY = 'guildhall.pushDevice';

/** Who asked for pushes in this browser, and the endpoint that the server was told. */
export interface RememberedDevice {
  userId: number;
  endpoint: string;
}

export function rememberedDevice(): RememberedDevice | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function rememberDevice(device: RememberedDevice | null): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(device));
  } catch {
    // Pushes still arrive; only a later repair of the subscription needs this.
  }
}
