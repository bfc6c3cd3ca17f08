import { useHostLocation } from '@guildhall/sdk';
import { matchRoute } from '@guildhall/sdk/contract';

/** The number that stands for this route's `:id` in the address. */
export function useIdIn(path: string): number {
  return Number(matchRoute([{ path }], useHostLocation().pathname)?.params.id);
}
