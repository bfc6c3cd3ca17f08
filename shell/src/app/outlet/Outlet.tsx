import { CrashBoundary, useUser } from '@guildhall/sdk';
import { LoadingScreen, VisuallyHidden } from '@guildhall/ui';
import { type ReactNode, useRef, useSyncExternalStore } from 'react';
import { MountedParcel } from '../../platform/remotes/MountedParcel';
import type { Screen } from '../../platform/routing/createScreen';
import { useShell } from '../../platform/shell/ShellContext';
import { Notice } from './Notice';
import styles from './Outlet.module.css';
import { PageFailure } from './PageFailure';
import { Unreachable } from './Unreachable';
import { useArrival } from './useArrival';

function Waiting(): ReactNode {
  return (
    <div className={styles.waiting}>
      <LoadingScreen />
    </div>
  );
}

function CurrentView({ view, location }: Screen): ReactNode {
  const { screen } = useShell();
  switch (view.kind) {
    case 'waiting':
      return <Waiting />;
    case 'unreachable':
      return <Unreachable />;
    case 'failure':
      return <PageFailure remote={view.remote} />;
    case 'remote':
      return (
        <MountedParcel
          key={`${view.remote.name} ${view.release.version}`}
          parcel={view.parcel}
          location={location}
          onCrash={screen.crash}
        />
      );
    case 'page':
      return (
        <CrashBoundary key={view.path} onCrash={screen.crash}>
          {view.element}
        </CrashBoundary>
      );
    default:
      return <Notice kind={view.kind} />;
  }
}

export function Outlet(): ReactNode {
  const { screen } = useShell();
  const current = useSyncExternalStore(screen.subscribe, screen.get);
  const isLoading = useSyncExternalStore(screen.isLoading.subscribe, screen.isLoading.get);
  const userId = useUser()?.id;
  const main = useRef<HTMLElement>(null);
  useArrival(current.location, main);

  return (
    <>
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        {isLoading && <div className={styles.progress} />}
        {current.userId === userId ? <CurrentView key={userId} {...current} /> : <Waiting />}
      </main>
      <VisuallyHidden aria-live="polite">
        {current.view.kind !== 'waiting' && `Page: ${current.view.title}`}
      </VisuallyHidden>
    </>
  );
}
