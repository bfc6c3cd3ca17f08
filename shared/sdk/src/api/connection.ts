import type { QueryClient } from '@tanstack/react-query';
import type { Host } from '../contract';

// Each bundle has its own copy of this module and one shell, so API clients can be plain constants.
let connected: { host: Host; queries: QueryClient } | undefined;

export function connect(host: Host, queries: QueryClient): void {
  connected = { host, queries };
}

export function connectedHost(): Host {
  if (!connected) throw new Error('The API was called before anything was mounted.');
  return connected.host;
}

/** After a write that may or may not have happened, only the server knows what is true. */
export function refetchEverything(): void {
  void connected?.queries.invalidateQueries();
}
