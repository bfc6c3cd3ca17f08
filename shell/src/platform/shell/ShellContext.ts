import type { Host } from '@guildhall/sdk';
import { createContext, use } from 'react';
import type { ShellClient } from '../platform/api/createClient';
import type { Loader } from '../platform/remotes/createLoader';
import type { RegistryStore } from '../platform/remotes/createRegistry';
import type { History } from '../platform/routing/createHistory';
import type { ScreenStore } from '../platform/routing/createScreen';
import type { ThemeStore } from '../platform/theme/createTheme';
import type { Toasts } from '../platform/toasts/createToasts';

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
  screen: ScreenStore;
  leaveRequest: History['leaveRequest'];
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('No shell: render this inside App, or with the sample shell.');
  return shell;
}
