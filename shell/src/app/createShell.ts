import { describeError, type Host } from '@guildhall/sdk';
import { CONTRACT_VERSION } from '@guildhall/sdk/contract';
import { answerMonitoringLocally } from '../platform/api/answerMonitoringLocally';
import { sendWithCredentials } from '../platform/api/sendWithCredentials';
import { withAnswers } from '../platform/api/withAnswers';
import { tolerateTranslation } from '../platform/browser/tolerateTranslation';
import { createClub } from '../platform/club/createClub';
import { watchHealth } from '../platform/health/watchHealth';
import { createLive } from '../platform/live/createLive';
import { createLoader } from '../platform/remotes/createLoader';
import { createRegistry } from '../platform/remotes/createRegistry';
import { createSlots } from '../platform/remotes/createSlots';
import { importParcel } from '../platform/remotes/importParcel';
import { createGuard } from '../platform/routing/createGuard';
import { createHistory } from '../platform/routing/createHistory';
import { createScreen } from '../platform/routing/createScreen';
import { createTitle } from '../platform/routing/createTitle';
import { connectToServer } from '../platform/session/connectToServer';
import { onUserChange } from '../platform/session/createSession';
import { logOut } from '../platform/session/logOut';
import type { Shell } from '../platform/shell/ShellContext';
import { createTheme } from '../platform/theme/createTheme';
import { createToasts } from '../platform/toasts/createToasts';
import type { Startup } from './readStartup';
import { shellRoutes } from './shellRoutes';
import { startUpkeep } from './startUpkeep';

/** Makes the shell's stores and joins them. None of them knows React. */
export function createShell(startup: Startup): Shell {
  answerMonitoringLocally();
  tolerateTranslation();
  const { apiUrl, answers = {} } = startup;
  const answering = withAnswers(sendWithCredentials, apiUrl, answers);
  const connection = connectToServer(startup, answering.send);
  const { session, send, client } = connection;
  onUserChange(session, answering.forget);
  const club = createClub(startup.club, client);
  const registry = createRegistry(startup.registry, startup.registryUrl, session);
  const theme = createTheme(startup.theme);
  const toasts = createToasts();
  const live = createLive(
    startup.club.capabilities.includes('live') ? `${apiUrl}/live` : null,
    send,
    session,
  );
  const history = createHistory();
  const slots = createSlots(registry);
  const health = watchHealth(client, club);
  const loader = createLoader(importParcel, health.onFailure, health.onLoad);
  const routing = { shellRoutes, session, club, registry, loader };
  const guard = createGuard(routing, { apiUrl, fetch: send });
  const screen = createScreen(history, routing, guard);
  const title = createTitle(screen, club);
  screen.subscribe(() => health.onView(screen.get().view));

  const host: Host = {
    contract: CONTRACT_VERSION,
    session: {
      get: session.get,
      subscribe: session.subscribe,
      refresh() {
        guard.forget();
        return session.refresh();
      },
    },
    club,
    apiUrl,
    fetch: send,
    location: screen.location,
    navigator: history.navigator,
    toast(toast) {
      // Access Denied has just taken the page's place, and says all that its errors would.
      if (toast.type !== 'error' || screen.get().view.kind !== 'accessDenied') toasts.show(toast);
    },
    theme: { get: theme.get, subscribe: theme.subscribe },
    live: { subscribe: live.subscribe, connected: live.connected },
    now: () => new Date(Date.now() + startup.clockOffset),
    setTitle: title.override,
    slots: slots.forHost,
  };

  async function logout(): Promise<void> {
    try {
      await logOut(connection, club.get());
      history.force('/login');
    } catch (error) {
      toasts.show({ type: 'error', message: describeError(error, 'Failed to log out') });
    }
  }

  const shell: Shell = {
    host,
    session: { logout, settled: session.settled },
    client,
    authClient: connection.authClient,
    theme,
    toasts,
    registry,
    loader,
    slots,
    screen,
    leaveRequest: history.leaveRequest,
  };
  startUpkeep({ shell, startup, connection, live, routing, health });
  return shell;
}
