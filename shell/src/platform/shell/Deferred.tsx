import { CrashBoundary } from '@guildhall/sdk';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { idleAfter, SECOND } from '../browser/timing';
import { withApi } from '../routing/withApi';
import { useShell } from './ShellContext';

/** Shows a part that the first page can do without, once that page is up. */
export function Deferred({ load }: { load(): Promise<ComponentType> }): ReactNode {
  const { screen } = useShell();
  const [content, setContent] = useState<ReactNode>(null);

  useEffect(() => {
    screen.firstShown
      .then(() => idleAfter(SECOND / 4))
      .then(() => withApi(load))
      .then(setContent, console.warn);
  }, [screen, load]);

  return <CrashBoundary onCrash={console.warn}>{content}</CrashBoundary>;
}
