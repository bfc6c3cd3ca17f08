import { useHost, useStore, useUser } from '@guildhall/sdk';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import type { LoadedParcel } from '../../platform/remotes/createLoader';
import type { Fill, SlotOnPage } from '../../platform/remotes/createSlots';
import { MountedParcel } from '../../platform/remotes/MountedParcel';
import { useShell } from '../../platform/shell/ShellContext';

function MountedFill({ remote, module, slot }: Fill & { slot: SlotOnPage }): ReactNode {
  const { loader } = useShell();
  const location = useStore(useHost().location);
  const [loaded, setLoaded] = useState<LoadedParcel>();
  const onLoadFailure = useEffectEvent(slot.onFailure);

  useEffect(() => {
    let isWanted = true;
    loader.load(remote, { module }).then(setLoaded, () => isWanted && onLoadFailure());
    return () => {
      isWanted = false;
    };
  }, [loader, remote, module]);

  if (!loaded) return null;
  return (
    <MountedParcel
      parcel={loaded.parcel}
      location={location}
      slot={slot.props}
      onCrash={(error) => {
        loader.fail({ release: loaded.release, module, stage: 'crash', error });
        setLoaded(undefined);
        slot.onFailure();
      }}
    />
  );
}

/** Mounts the fills of every open slot, in the shell's pages and in remotes' alike. */
export function SlotFills(): ReactNode {
  const { onPage } = useShell().slots;
  const userId = useUser()?.id;
  return useSyncExternalStore(onPage.subscribe, onPage.get).map((slot) =>
    createPortal(
      slot.fills.map((fill) => <MountedFill key={fill.remote.name} {...fill} slot={slot} />),
      slot.element,
      `${slot.id} ${userId}`,
    ),
  );
}
