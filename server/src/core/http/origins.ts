import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';

/** The address at which the browser has the site open. A forwarded port may rewrite `Host`. */
export function browserOrigin(request: FastifyRequest): string {
  const { referer, 'sec-fetch-site': site } = request.headers;
  if (site === 'same-origin' && referer && URL.canParse(referer)) return new URL(referer).origin;
  const direct = `${request.protocol}://${request.host}`;
  return URL.canParse(direct) ? new URL(direct).origin : 'http://localhost';
}

/** The start of links that leave the site. The demo works wherever it is opened. */
export function publicOrigin(
  { settings }: { settings: Settings },
  request: FastifyRequest,
): string {
  return settings.isDemo ? browserOrigin(request) : settings.publicUrl;
}

export function comesFromThisSite(
  { settings }: { settings: Settings },
  request: FastifyRequest,
): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (origin === undefined || origin === settings.publicUrl || site === 'same-origin') return true;
  return URL.canParse(origin) && new URL(origin).host === request.host;
}

/** Where a program on this machine reaches the server, with no proxy in between. */
export function ownAddress({ host, port }: Pick<Settings, 'host' | 'port'>): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
