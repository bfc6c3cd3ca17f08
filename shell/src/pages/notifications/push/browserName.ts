const BROWSERS_BY_SERVICE = [
  ['mozilla.com', 'Firefox'],
  ['apple.com', 'Safari'],
  ['windows.com', 'Edge'],
  ['googleapis.com', 'Chrome'],
  ['google.com', 'Chrome'],
] as const;

/** Each browser family has a push service of its own, so the endpoint tells which it is. */
export function browserName(endpoint: string): string {
  const { hostname } = new URL(endpoint);
  const known = BROWSERS_BY_SERVICE.find(([domain]) => hostname.endsWith(`.${domain}`));
  return known?.[1] ?? 'Browser';
}
