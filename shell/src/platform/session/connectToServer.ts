import { ApiError, type User } from '@guildhall/sdk';
import { bodyOf } from '../api/bodyOf';
import { createClient, type Send, type ShellClient } from '../api/createClient';
import { withCsrf } from '../api/withCsrf';
import { withRenewal } from '../api/withRenewal';
import { SECOND, singleFlight, sleep, withTimeout } from '../browser/timing';
import { type Csrf, createCsrf } from './createCsrf';
import { createSession, type SessionStore } from './createSession';
import { toUser } from './toUser';

const RECHECK_PATIENCE = 3 * SECOND;

export interface ConnectionOptions {
  apiUrl: string;
  user: User | null | undefined;
  adminDiscordIds?: string[];
}

export interface Connection {
  csrf: Csrf;
  session: SessionStore;
  /** The host's `fetch`. */
  send: Send;
  client: ShellClient;
  /** For the calls under `/auth`, whose 401 is an answer and no reason to renew the session. */
  authClient: ShellClient;
}

/** Stacks the client's rules on the network: the CSRF token first, then the session's renewal. */
export function connectToServer(options: ConnectionOptions, network: Send): Connection {
  const { apiUrl } = options;
  const bareClient = createClient(apiUrl, network);
  const csrf = createCsrf(async () => bodyOf(await bareClient.GET('/auth/csrf-token')).csrf_token);
  const sendSigned = withCsrf(network, csrf);
  const authClient = createClient(apiUrl, sendSigned);

  const renew = singleFlight(async () => {
    const before = session.get().user;
    const signedInMeanwhile = () => ![before, null].includes(session.get().user);
    // A late refusal is about the old session, and must not end one that another tab has opened.
    const isAlive =
      (await renewSession(authClient)) || (signedInMeanwhile() && (await renewSession(authClient)));
    if (!isAlive) session.end();
    return isAlive;
  });
  const client = createClient(apiUrl, withRenewal(sendSigned, renew));

  async function fetchUser(): Promise<User | null> {
    try {
      const { user } = bodyOf(await client.GET('/user'));
      if (!user) throw new Error('User not found');
      return toUser(user, options.adminDiscordIds);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) return null;
      throw error;
    }
  }
  const session = createSession(options.user, fetchUser);

  // After a renewal the user is read again, since their roles may have changed meanwhile.
  const renewAndRefresh = singleFlight(async () => {
    const isAlive = await renew();
    if (isAlive) session.refresh();
    return isAlive;
  });
  const sendRenewing = withRenewal(sendSigned, renewAndRefresh);

  // A refusal may mean that a role is gone. The page hears of it once the session has caught up.
  const recheck = singleFlight(() => withTimeout(session.refresh(), RECHECK_PATIENCE));
  const send: Send = async (request) => {
    const response = await sendRenewing(request);
    if (response.status === 403 && session.get().user) await recheck().catch(console.warn);
    return response;
  };
  return { csrf, session, send, client, authClient };
}

const WAITS_BETWEEN_TRIES = [400, 800];

/** False when the server says that the session is over. An outage throws, and signs nobody out. */
async function renewSession(client: ShellClient, waits = WAITS_BETWEEN_TRIES): Promise<boolean> {
  try {
    await client.POST('/auth/refresh');
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return false;
    const [wait, ...laterWaits] = waits;
    if (wait === undefined) throw error;
    await sleep(wait);
    return renewSession(client, laterWaits);
  }
}
