import { useLocation } from 'react-router';

/** The login page's address, such that the user comes back to this page. */
export function useLoginPath(): string {
  const { pathname, search, hash } = useLocation();
  const here = pathname + search + hash;
  if (pathname === '/login') return here;
  if (here === '/' || pathname === '/auth-success') return '/login';
  return `/login?redirect=${encodeURIComponent(here).replaceAll('%2F', '/')}`;
}
