import { storedValue } from '../browser/storedValue';
import { MINUTE, singleFlight } from '../browser/timing';

const VALID_FOR = 25 * MINUTE;
const EXPIRY_MARGIN = MINUTE;
const MARGIN_ON_FOCUS = 5 * MINUTE;
const AWAY_BEFORE_FOCUS = 10 * MINUTE;
const AWAY_BEFORE_ACTIVITY = 5 * MINUTE;

interface Token {
  value: string;
  expiresAt: number;
}

export interface Csrf {
  /** A token with at least a minute left. */
  token(): Promise<string>;
  renew(): Promise<string>;
  /** Renews ahead of need from now on, so that a write seldom waits for a token. */
  keepFresh(): void;
}

export function createCsrf(fetchToken: () => Promise<string>): Csrf {
  const stored = storedValue<Token>('csrf');
  let current = stored.read();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function timeLeft(): number {
    return (current?.expiresAt ?? 0) - Date.now();
  }

  function hold(token: Token | null): void {
    current = token;
    stored.write(token);
    clearTimeout(timer);
    if (token) timer = setTimeout(renewQuietly, timeLeft() - EXPIRY_MARGIN);
  }

  const renew = singleFlight(async () => {
    try {
      const value = await fetchToken();
      hold({ value, expiresAt: Date.now() + VALID_FOR });
      return value;
    } catch (error) {
      hold(null);
      throw error;
    }
  });

  function renewQuietly(): void {
    renew().catch(console.warn);
  }

  function keepFresh(): void {
    let lastActive = Date.now();
    function noteActivity(needsToken: (timeAway: number) => boolean): void {
      if (needsToken(Date.now() - lastActive)) renewQuietly();
      lastActive = Date.now();
    }

    window.addEventListener('focus', () =>
      noteActivity((away) => away >= AWAY_BEFORE_FOCUS || timeLeft() < MARGIN_ON_FOCUS),
    );
    for (const type of ['pointerdown', 'keydown', 'scroll']) {
      window.addEventListener(type, () => noteActivity((away) => away >= AWAY_BEFORE_ACTIVITY));
    }
    if (timeLeft() > EXPIRY_MARGIN) hold(current);
    else renewQuietly();
  }

  return {
    token: async () => (current && timeLeft() > EXPIRY_MARGIN ? current.value : renew()),
    renew,
    keepFresh,
  };
}
