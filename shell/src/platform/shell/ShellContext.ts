import { type Host, useStore } from '@guildhall/sdk';
import type { About } from '@guildhall/sdk/contract';
import { createContext, use } from 'react';
import type { ShellClient } from '../api/createClient';
import type { Loader } from '../remotes/createLoader';
import type { RegistryStore } from '../remotes/createRegistry';
import type { SlotsStore } from '../remotes/createSlots';
import type { History } from '../routing/createHistory';
import type { ScreenStore } from '../routing/createScreen';
import type { ThemeStore } from '../theme/createTheme';
import type { Toasts } from '../toasts/createToasts';

/** The host, and beside it what only the shell's own components may use. */
export interface Shell {
  host: Host;
  session: { logout(): Promise<void>; settled(): Promise<void> };
  client: ShellClient;
  authClient: ShellClient;
  theme: ThemeStore;
  toasts: Toasts;
  registry: RegistryStore;
  loader: Loader;
  slots: SlotsStore;
  screen: ScreenStore;
  leaveRequest: History['leaveRequest'];
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('No shell: render this inside App, or with the sample shell.');
  return shell;
}

/** What the club's apps have the shell's pages say about them, in the apps' order. */
export function useAbout<Item>(pick: (about: About) => Item | Item[] | undefined): Item[] {
  const { remotes } = useStore(useShell().registry);
  return remotes.flatMap(({ manifest }) => pick(manifest.about ?? {}) ?? []);
}
