import { useStore } from '@guildhall/sdk';
import type { SlotName } from '@guildhall/sdk/contract';
import { useShell } from '../shell/ShellContext';

/** Whether some remote offers a parcel for this slot. */
export function useSlotFilled(name: SlotName): boolean {
  const { remotes } = useStore(useShell().registry);
  return remotes.some(({ manifest }) => manifest.slots?.[name]);
}
