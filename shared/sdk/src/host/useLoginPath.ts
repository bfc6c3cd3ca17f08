import { useLocation } from 'react-router';
import { withReturnPath } from './useReturnPath';

/** The login page's address, such that the user comes back to this page. */
export function useLoginPath(): string {
  const { pathname, search, hash } = useLocation();
  const here = pathname + search + hash;
  if (pathname === '/login') return here;
  return pathname === '/auth-success' ? '/login' : withReturnPath('/login', here);
}
