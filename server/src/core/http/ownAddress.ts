import { isIPv6 } from 'node:net';
import type { Settings } from '../settings/settings';

/** Where a program on this machine reaches the server, with no proxy in between. */
export function ownAddress({ host, port }: Pick<Settings, 'host' | 'port'>): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
