import { type Host, useHost } from '@guildhall/sdk';
import { createStore, type RegistryRemote } from '@guildhall/sdk/contract';
import { type ReactNode, useMemo } from 'react';
import { createClient } from '../platform/api/createClient';
import { createLoader } from '../platform/remotes/createLoader';
import { createSlots } from '../platform/remotes/createSlots';
import { createGuard } from '../platform/routing/createGuard';
import { createScreen } from '../platform/routing/createScreen';
import { type Shell, ShellContext } from '../platform/shell/ShellContext';
import { createToasts } from '../platform/toasts/createToasts';
import { pokebot, zephyr } from './sampleRemotes';

const REMOTES = [zephyr, pokebot];

export function sampleShell(host: Host, remotes: RegistryRemote[]): Shell {
  const { session, club } = host;
  const client = createClient(host.apiUrl, host.fetch);
  const registry = { ...createStore({ remotes }), refresh: async () => {} };
  const loader = createLoader(
    () => Promise.reject(new Error('Samples have no code.')),
    console.warn,
  );
  const routing = { shellRoutes: [], session, club, registry, loader };
  const history = { ...host.location, force: host.navigator.replace };
  return {
    host,
    session: { logout: async () => {}, settled: async () => {} },
    client,
    authClient: client,
    theme: { ...host.theme, choose: () => {} },
    toasts: createToasts(),
    registry,
    loader,
    slots: createSlots(registry),
    screen: createScreen(history, routing, createGuard(routing, host)),
    leaveRequest: createStore(null),
  };
}

interface SampleShellProps {
  remotes?: RegistryRemote[];
  children: ReactNode;
}

/** The shell's context on a test host, for stories and tests. */
export function SampleShell({ remotes = REMOTES, children }: SampleShellProps): ReactNode {
  const host = useHost();
  const shell = useMemo(() => sampleShell(host, remotes), [host, remotes]);
  return <ShellContext value={shell}>{children}</ShellContext>;
}
