import { type Slots, useHost, useStore, useToast } from '@guildhall/sdk';
import type { SlotName } from '@guildhall/sdk/contract';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { LoadedParcel } from '../../platform/remotes/createLoader';
import { MountedParcel } from '../../platform/remotes/MountedParcel';
import { useShell } from '../../platform/shell/ShellContext';

interface SlotProps<Name extends SlotName> {
  name: Name;
  slot: Slots[Name];
}

/** Mounts the parcel that a remote offers for this place. If it fails, the page carries on. */
export function Slot<Name extends SlotName>({ name, slot }: SlotProps<Name>): ReactNode {
  const { registry, loader } = useShell();
  const location = useStore(useHost().location);
  const toast = useToast();
  const [loaded, setLoaded] = useState<LoadedParcel>();

  function giveUp(): void {
    toast.error("That couldn't be opened just now. Please try again.");
    slot.onClose();
  }
  const onLoadFailure = useEffectEvent(giveUp);

  useEffect(() => {
    const remote = registry.get().remotes.find(({ manifest }) => manifest.slots?.[name]);
    const module = remote?.manifest.slots?.[name];
    if (remote && module) loader.load(remote, { module }).then(setLoaded, () => onLoadFailure());
  }, [registry, loader, name]);

  if (!loaded) return null;
  return (
    <MountedParcel
      parcel={loaded.parcel}
      location={location}
      slot={slot}
      onCrash={(error) => {
        loader.fail({ release: loaded.release, stage: 'crash', error });
        giveUp();
      }}
    />
  );
}
