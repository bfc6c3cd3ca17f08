import { createContext, use } from 'react';
import type { Host } from '../contract';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('No host: render this inside defineRemote, or with a test host.');
  return host;
}
