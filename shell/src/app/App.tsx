import { HostRouter } from '@guildhall/sdk';
import type { ReactNode } from 'react';
import { PreviewBanner } from '../platform/remotes/PreviewBanner';
import { LeaveDialog } from '../platform/routing/LeaveDialog';
import { Outlet } from '../platform/routing/Outlet';
import { ToastRegion } from '../platform/toasts/ToastRegion';
import styles from './App.module.css';
import { Deferred } from './Deferred';
import { NavBar } from './navigation/NavBar';
import { OfflineBanner } from './OfflineBanner';
import { type Shell, ShellContext } from './ShellContext';

const loadPrompts = async () => (await import('../platform/pwa/Prompts')).Prompts;

export function App({ shell }: { shell: Shell }): ReactNode {
  return (
    <ShellContext value={shell}>
      <HostRouter host={shell.host}>
        <div className={styles.app}>
          <a className={styles.skipLink} href="#main">
            Skip to content
          </a>
          <NavBar>
            <PreviewBanner />
            <OfflineBanner />
          </NavBar>
          <Outlet />
        </div>
        <LeaveDialog />
        <ToastRegion />
        <Deferred load={loadPrompts} />
      </HostRouter>
    </ShellContext>
  );
}
