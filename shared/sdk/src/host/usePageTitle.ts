import { useEffect } from 'react';
import { useHost } from './HostContext';

/** Replaces the title from `remote.json`, for a page whose title depends on its data. */
export function usePageTitle(title: string | undefined): void {
  const { setTitle } = useHost();
  useEffect(() => (title ? setTitle(title) : undefined), [setTitle, title]);
}
