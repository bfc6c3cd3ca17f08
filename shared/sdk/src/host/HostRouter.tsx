import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { createPath, type Navigator, Router, type To } from 'react-router';
import type { Host } from '../contract';
import { HostContext } from './HostContext';

function toPath(to: To): string {
  return typeof to === 'string' ? to : createPath(to);
}

/** Provides the host, and a React Router that reads and moves the host's location. */
export function HostRouter({ host, children }: { host: Host; children: ReactNode }): ReactNode {
  const location = useSyncExternalStore(host.location.subscribe, host.location.get);
  const navigator = useMemo<Navigator>(
    () => ({
      createHref: toPath,
      go: host.navigator.go,
      push: (to, state) => host.navigator.push(toPath(to), state),
      replace: (to, state) => host.navigator.replace(toPath(to), state),
    }),
    [host],
  );
  return (
    <HostContext value={host}>
      <Router location={location} navigator={navigator}>
        {children}
      </Router>
    </HostContext>
  );
}
