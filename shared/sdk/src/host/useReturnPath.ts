import { useSearchParams } from 'react-router';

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
  const [query] = useSearchParams();
  return localPath(query.get('redirect'), fallback);
}
