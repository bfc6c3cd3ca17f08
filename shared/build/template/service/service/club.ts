import { createRemoteJWKSet, jwtVerify } from 'jose';

const NAME = 'starter';

/** What the club's token says. It has `scope` when the club asks about a person's data. */
export interface Caller {
  sub: string;
  name?: string;
  roles?: string[];
  scope?: string;
}

export interface Notice {
  to: number[] | 'everyone';
  title: string;
  message: string;
  url?: string;
  /** A second notice with the same key is dropped. */
  key?: string;
}

export interface Club {
  /** Rejects unless the club signed this token, for this service, just now. */
  verify(token: string): Promise<Caller>;
  /** Open pages hear it as the live topic `services/NAME/TOPIC`. */
  raise(topic: string): void;
  notify(notice: Notice): void;
}

/** `address` is the club's `PUBLIC_URL`, and `token` the one that this remote is published with. */
export function connectToClub(address: string, token: string | undefined): Club {
  const issuer = new URL(address).origin;
  const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', issuer));

  async function post(path: string, body: object): Promise<void> {
    if (!token) return;
    const response = await fetch(`${issuer}/v1/remotes/${NAME}/${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(10_000),
    });
    if (!response.ok) throw new Error(`The club refused ${path}: ${await response.text()}`);
  }

  // A member's save neither waits for these nor fails with them.
  return {
    verify: async (jwt) => (await jwtVerify<Caller>(jwt, keys, { issuer, audience: NAME })).payload,
    raise: (topic) => void post('topics', { topic }).catch(console.error),
    notify: (notice) => void post('notifications', notice).catch(console.error),
  };
}
