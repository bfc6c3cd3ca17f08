import type { Club } from '@guildhall/sdk';
import type { RegistryRelease, Store } from '@guildhall/sdk/contract';
import type { ShellClient } from '../api/createClient';
import type { Failure } from '../remotes/createLoader';
import type { View } from '../routing/resolveView';
import type { Reporter, Runs } from './createReporter';

export interface Health {
  onLoad(release: RegistryRelease): void;
  onFailure(failure: Failure): void;
  onView(view: View): void;
  /** Starts the reports that can wait: visits and vitals. */
  start(): void;
}

/**
 * Notes which releases this tab runs, and hears what goes wrong from the first moment. The code that
 * tells the server loads only when there is something to tell. Remotes take no part in any of it.
 */
export function watchHealth(client: ShellClient, club: Store<Club>): Health {
  const runs: Runs = { loaded: new Map(), shown: [] };
  let reporter: Reporter | undefined;
  let hasStarted = false;

  function tell(capability: string, report: (reporter: Reporter) => unknown): void {
    // Offline, everything fails, and no release is to blame.
    if (!club.get().capabilities.includes(capability) || !navigator.onLine) return;
    import('./createReporter')
      .then(({ createReporter }) => {
        reporter ??= createReporter(client, runs);
        return report(reporter);
      })
      .catch(console.warn);
  }

  const tellHealth = (report: (reporter: Reporter) => unknown) => tell('release-health', report);
  window.addEventListener('error', (event) => tellHealth((to) => to.uncaught(event)));
  window.addEventListener('unhandledrejection', (event) => tellHealth((to) => to.rejection(event)));

  return {
    onLoad(release) {
      runs.loaded.set(release.baseUrl, release);
      if (hasStarted) tellHealth((to) => to.visits());
    },
    onFailure(failure) {
      tell('releases', (to) => to.failure(failure));
      tellHealth((to) => to.crash(failure));
    },
    onView(view) {
      const release = view.kind === 'remote' ? view.release : undefined;
      const last = runs.shown.at(-1);
      if (view.kind === 'waiting' || (last && last.release === release)) return;
      // The wait for the first page is that page's.
      runs.shown.push({ release, since: last ? performance.now() : 0 });
    },
    start() {
      hasStarted = true;
      tellHealth((to) => Promise.all([to.visits(), to.watchVitals()]));
    },
  };
}
