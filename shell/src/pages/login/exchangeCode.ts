import type { Shell } from '../../platform/shell/ShellContext';

// A code works once, and its page is mounted anew when an older session turns up meanwhile.
const exchanges = new Map<string, Promise<unknown>>();

/** Trades a login code for a session. */
export function exchangeCode({ session, authClient }: Shell, code: string): Promise<unknown> {
  // A refused renewal of an older session, if answered later, would clear the new cookies.
  const exchange =
    exchanges.get(code) ??
    session.settled().then(() => authClient.POST('/auth/refresh', { body: { code } }));
  exchanges.set(code, exchange);
  return exchange;
}
