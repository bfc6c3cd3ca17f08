import { isVisible } from '../platform/browser/presence';
import { idleAfter, SECOND } from '../platform/browser/timing';
import type { Health } from '../platform/health/watchHealth';
import type { Live } from '../platform/live/createLive';
import { prefetchOnIntent, prefetchRemotes } from '../platform/routing/prefetch';
import type { Routing } from '../platform/routing/routeTable';
import type { Connection } from '../platform/session/connectToServer';
import { onUserChange } from '../platform/session/createSession';
import type { Shell } from '../platform/shell/ShellContext';
import { loadSavedTheme } from '../platform/theme/createTheme';
import { followLook } from '../platform/theme/followLook';
import type { Startup } from './readStartup';

interface Parts {
  shell: Shell;
  startup: Startup;
  connection: Connection;
  live: Live;
  routing: Routing;
  health: Health;
}

/** The background work. What can wait does, so that the first page has the network to itself. */
export async function startUpkeep({
  shell,
  startup,
  connection,
  live,
  routing,
  health,
}: Parts): Promise<void> {
  const { session, client, csrf } = connection;
  const { host, theme, registry, screen } = shell;

  async function syncTheme(): Promise<void> {
    if (session.get().user) await loadSavedTheme(client, theme).catch(console.warn);
  }
  if (!startup.theme) syncTheme();
  onUserChange(session, syncTheme);
  onUserChange(session, registry.refresh);
  // The page was made before the session was renewed, so its registry is a visitor's.
  if (startup.user === undefined)
    session.settled().then(() => session.get().user && registry.refresh());

  const { capabilities } = startup.club;
  if (capabilities.includes('club')) live.subscribe('club', host.club.refresh);
  // An app that is turned on or off takes its part of the user along.
  let offered = capabilities.join();
  host.club.subscribe(() => {
    const before = offered;
    offered = host.club.get().capabilities.join();
    if (offered !== before && session.get().user) host.session.refresh();
  });
  followLook(host.club, theme);
  if (capabilities.includes('releases')) live.subscribe('releases', registry.refresh);
  if (capabilities.includes('moderation')) {
    live.subscribe('user.account', () => session.get().user && session.refresh());
  }
  if (capabilities.includes('live')) live.subscribe('user.theme', syncTheme);
  else document.addEventListener('visibilitychange', () => isVisible() && syncTheme());
  prefetchOnIntent(routing);

  await screen.firstShown;
  await idleAfter(SECOND / 4);
  live.start();
  csrf.keepFresh();
  await idleAfter(SECOND);
  health.start();
  prefetchRemotes(routing);
}
