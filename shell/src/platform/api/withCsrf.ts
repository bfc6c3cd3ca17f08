import { ApiError } from '@guildhall/sdk';
import type { Send } from './createClient';

/** A server with only the core API gives no codes, so any 403 of its may be about the token. */
async function mayBeStaleToken(response: Response): Promise<boolean> {
  if (response.status !== 403) return false;
  const { code } = await ApiError.from(response);
  return code === 'csrf' || code === 'unknown';
}

function signed(request: Request, token: string): Request {
  const copy = request.clone();
  copy.headers.set('X-CSRF-Token', token);
  if (!copy.headers.has('Content-Type')) copy.headers.set('Content-Type', 'application/json');
  return copy;
}

/** Signs writes, and tries once more with a new token when the old one was refused. */
export function withCsrf(send: Send, csrf: Record<'token' | 'renew', () => Promise<string>>): Send {
  return async (request) => {
    // A read waits for no token and carries no header, so that it matches the page's preload.
    const isRead = request.method === 'GET';
    const response = await send(isRead ? request : signed(request, await csrf.token()));
    if (!(await mayBeStaleToken(response))) return response;
    return send(signed(request, await csrf.renew()));
  };
}
