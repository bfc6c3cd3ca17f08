import { type Host, useHost } from '@guildhall/sdk';
import { createStore, type HostLocation, type RemoteParcel } from '@guildhall/sdk/contract';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ParcelConfig } from 'single-spa';
import { type AppProps, mountRootParcel } from 'single-spa';
import Parcel from 'single-spa-react/parcel';

interface MountedParcelProps {
  parcel: RemoteParcel;
  location: HostLocation;
  slot?: object;
  onCrash(error: unknown): void;
}

/**
 * A parcel unmounts a moment after the shell has moved on. In that moment it must not render for
 * another remote's address or another user, so it sees both only through this component.
 */
function useHostFor(location: HostLocation): Host {
  const host = useHost();
  const [view] = useState(() => ({
    location: createStore(location),
    session: createStore(host.session.get()),
  }));

  useLayoutEffect(() => view.location.set(location), [view, location]);
  useLayoutEffect(() => {
    function follow(): void {
      const session = host.session.get();
      if (session.user?.id === view.session.get().user?.id) view.session.set(session);
    }
    follow();
    return host.session.subscribe(follow);
  }, [host, view]);

  return useMemo(() => {
    const { get, subscribe } = view.session;
    return { ...host, location: view.location, session: { ...host.session, get, subscribe } };
  }, [host, view]);
}

/** Give it a `key` that changes with the release and the user. */
export function MountedParcel({ parcel, location, slot, onCrash }: MountedParcelProps): ReactNode {
  const host = useHostFor(location);
  const crashHandler = useRef<typeof onCrash>(undefined);
  useLayoutEffect(() => {
    crashHandler.current = onCrash;
    return () => {
      crashHandler.current = undefined;
    };
  }, [onCrash]);

  // Every render of `Parcel` renders the whole remote again, and a move within it needs none.
  return useMemo(() => {
    const handleCrash = (error: unknown): void => crashHandler.current?.(error);
    return (
      <Parcel
        config={parcel as ParcelConfig}
        mountParcel={mountParcel}
        handleError={handleCrash}
        host={host}
        slot={slot}
        onCrash={handleCrash}
      />
    );
  }, [parcel, host, slot]);
}

let mountChild: AppProps['mountParcel'] = mountRootParcel;

// single-spa never lets go of a root parcel, nor of its element and React's listeners on it. It does
// let go of a named parcel's children, so the remotes are mounted under one that stays.
mountRootParcel(
  {
    name: 'shell',
    bootstrap: async () => {},
    async mount(props: AppProps) {
      mountChild = props.mountParcel;
    },
    unmount: async () => {},
  },
  { domElement: document.body },
);

const mountParcel: AppProps['mountParcel'] = (config, props) => mountChild(config, props);
