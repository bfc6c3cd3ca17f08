import type { Host } from '../contract';

// Each bundle has its own copy of this module and one shell, so API clients can be plain constants.
let connected: Host | undefined;

export function connect(host: Host): void {
  connected = host;
}

export function connectedHost(): Host {
  if (!connected) throw new Error('The API was called before anything was mounted.');
  return connected;
}
