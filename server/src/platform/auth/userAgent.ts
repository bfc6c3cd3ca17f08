// In these orders, since Android also calls itself Linux, an iPhone "like Mac OS X", and most
// browsers Chrome and Safari.
const PLATFORMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];
const BROWSERS = [
  ['Edge', /Edg(A|iOS)?\//],
  ['Opera', /OPR\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Firefox', /(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /Safari\//],
] as const;

/** Enough for someone to tell their devices apart. The header itself is never stored. */
export function readUserAgent(header = ''): { browser: string | null; platform: string | null } {
  return {
    browser: BROWSERS.find(([, pattern]) => pattern.test(header))?.[0] ?? null,
    platform: PLATFORMS.find((name) => header.includes(name)) ?? null,
  };
}
