import type { Club } from '../contract';
import { useHost, useStore } from './HostContext';

export function useClub(): Club {
  return useStore(useHost().club);
}

/** Whether the server offers this addition to the core API. */
export function useCapability(name: string): boolean {
  return useClub().capabilities.includes(name);
}

/** Whether the club has an app. A server that does not list its apps is taken to have them all. */
export function useHasApp(name: string): boolean {
  const { capabilities } = useClub();
  return !capabilities.includes('apps') || capabilities.includes(`app:${name}`);
}
