import type { BrowserContext } from 'playwright';
import type { TestClient } from '../../server/src/testing/TestClient';

type Cookies = Parameters<BrowserContext['addCookies']>[0];

/** The cookies that sign a browser in as this client. */
export async function sessionCookies({ jar, origin }: TestClient): Promise<Cookies> {
  const cookies = await jar.getCookies(`${origin}/v1/auth/refresh`);
  return cookies.map(({ key, value, path }) => ({
    name: key,
    value,
    domain: 'localhost',
    path: path ?? '/',
    httpOnly: true,
  }));
}
