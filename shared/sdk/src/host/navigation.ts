import { useCallback, useEffect, useRef } from 'react';
import { useHost, useHostLocation } from './HostContext';

const THIS_SITE = 'https://this-site.invalid';

/** `path` if it is a path of this site, so that a crafted link cannot lead elsewhere. */
export function localPath(path: string | null, fallback: string): string {
  if (!path?.startsWith('/')) return fallback;
  try {
    const url = new URL(path, THIS_SITE);
    const isLocal = url.origin === THIS_SITE && !url.pathname.startsWith('//');
    return isLocal ? url.pathname + url.search + url.hash : fallback;
  } catch {
    return fallback;
  }
}

/** The address of a page that the user passes through, on their way to `returnPath`. */
export function withReturnPath(page: string, returnPath: string): string {
  if (returnPath === '/') return page;
  return `${page}?redirect=${encodeURIComponent(returnPath).replaceAll('%2F', '/')}`;
}

/** Where the user was going when the guard or the login prompt sent them to this page. */
export function useReturnPath(fallback: string): string {
  const query = new URLSearchParams(useHostLocation().search);
  return localPath(query.get('redirect'), fallback);
}

/** The login page's address, such that the user comes back to this page. */
export function useLoginPath(): string {
  const { pathname, search, hash } = useHostLocation();
  const here = pathname + search + hash;
  if (pathname === '/login') return here;
  return pathname === '/auth-success' ? '/login' : withReturnPath('/login', here);
}

/**
 * Asks before the user leaves the page while `isDirty`. To navigate straight after a save, call the
 * returned function first.
 */
export function useLeaveGuard(isDirty: boolean, message?: string): () => void {
  const { navigator } = useHost();
  const unblock = useRef<() => void>(undefined);
  useEffect(() => {
    if (!isDirty) return undefined;
    unblock.current = navigator.block(message);
    return unblock.current;
  }, [navigator, isDirty, message]);
  return useCallback(() => unblock.current?.(), []);
}

/** Replaces the title from `remote.json`, for a page whose title depends on its data. */
export function usePageTitle(title: string | undefined): void {
  const { setTitle } = useHost();
  useEffect(() => (title ? setTitle(title) : undefined), [setTitle, title]);
}
