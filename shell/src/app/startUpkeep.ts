import { idleAfter, SECOND } from '../platform/browser/timing';
import type { Live } from '../platform/live/createLive';
import { prefetchOnIntent, prefetchRemotes } from '../platform/routing/prefetch';
import type { Routing } from '../platform/routing/routeTable';
import type { Connection } from '../platform/session/connectToServer';
import { onUserChange } from '../platform/session/onUserChange';
import type { Shell } from '../platform/shell/ShellContext';
import { loadSavedTheme } from '../platform/theme/savedTheme';
import type { Startup } from './readStartup';

interface Parts {
  shell: Shell;
  startup: Startup;
  connection: Connection;
  live: Live;
  routing: Routing;
}

/** The background work. What can wait does, so that the first page has the network to itself. */
export async function startUpkeep({
  shell,
  startup,
  connection,
  live,
  routing,
}: Parts): Promise<void> {
  const { session, client, csrf } = connection;
  const { host, theme, registry, screen } = shell;

  function syncTheme(): void {
    if (session.get().user) loadSavedTheme(client, theme).catch(console.warn);
  }
  if (!startup.theme) syncTheme();
  onUserChange(session, syncTheme);
  onUserChange(session, registry.refresh);

  const { capabilities } = startup.club;
  if (capabilities.includes('club')) live.subscribe('club', host.club.refresh);
  if (capabilities.includes('releases')) live.subscribe('releases', registry.refresh);
  prefetchOnIntent(routing);

  await screen.firstShown;
  await idleAfter(SECOND / 4);
  live.start();
  csrf.keepFresh();
  await idleAfter(SECOND);
  prefetchRemotes(routing);
}
