import { useHost, useStore, useUser } from '@guildhall/sdk';
import type { SlotName } from '@guildhall/sdk/contract';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import type { LoadedParcel } from '../../platform/remotes/createLoader';
import type { Fill, SlotOnPage } from '../../platform/remotes/createSlots';
import { MountedParcel } from '../../platform/remotes/MountedParcel';
import { useShell } from '../../platform/shell/ShellContext';

/** Its cells are there before their fills and stay without them, so that the page never jumps. */
const KEEPS_PLACES: SlotName = 'home.mine';

function Vacancy({ remote, hasFailed }: Pick<Fill, 'remote'> & { hasFailed: boolean }): ReactNode {
  const label = remote.manifest.navigation?.label ?? remote.name;
  return <div data-vacant>{hasFailed && `${label} could not be loaded just now.`}</div>;
}

function MountedFill({ remote, module, slot }: Fill & { slot: SlotOnPage }): ReactNode {
  const { loader } = useShell();
  const location = useStore(useHost().location);
  const [loaded, setLoaded] = useState<LoadedParcel>();
  const [hasFailed, setFailed] = useState(false);

  function fail(): void {
    setLoaded(undefined);
    setFailed(true);
    slot.onFailure();
  }
  const onLoadFailure = useEffectEvent(fail);

  useEffect(() => {
    let isWanted = true;
    loader.load(remote, { module }).then(setLoaded, () => isWanted && onLoadFailure());
    return () => {
      isWanted = false;
    };
  }, [loader, remote, module]);

  if (!loaded)
    return slot.name === KEEPS_PLACES && <Vacancy remote={remote} hasFailed={hasFailed} />;
  return (
    <MountedParcel
      parcel={loaded.parcel}
      location={location}
      slot={slot.props}
      onCrash={(error) => {
        loader.fail({ release: loaded.release, module, stage: 'crash', error });
        fail();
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
