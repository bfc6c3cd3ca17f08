import { HostContext } from '@guildhall/sdk';
import type { ReactNode } from 'react';
import { Deferred } from '../platform/shell/Deferred';
import { type Shell, ShellContext } from '../platform/shell/ShellContext';
import styles from './App.module.css';
import { OfflineBanner, PreviewBanner, SuspensionBanner } from './Banner';
import { NavBar } from './navigation/NavBar';
import { LeaveDialog } from './outlet/LeaveDialog';
import { Outlet } from './outlet/Outlet';
import { SlotFills } from './outlet/SlotFills';
import { ToastRegion } from './ToastRegion';

const loadPrompts = async () => (await import('./prompts/Prompts')).Prompts;

export function App({ shell }: { shell: Shell }): ReactNode {
  return (
    <ShellContext value={shell}>
      <HostContext value={shell.host}>
        <div className={styles.app}>
          <a className={styles.skipLink} href="#main">
            Skip to content
          </a>
          <NavBar>
            <PreviewBanner />
            <SuspensionBanner />
            <OfflineBanner />
          </NavBar>
          <Outlet />
        </div>
        <SlotFills />
        <LeaveDialog />
        <ToastRegion />
        <Deferred load={loadPrompts} />
      </HostContext>
    </ShellContext>
  );
}
