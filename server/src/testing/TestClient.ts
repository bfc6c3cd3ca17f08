import { CookieJar } from 'tough-cookie';

export interface TestResponse {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and otherwise the text. */
  body: unknown;
  bytes: Buffer;
}

type HeaderValues = Record<string, string>;

/** A browser without the page: it keeps cookies, sends the CSRF token and renews its session. */
export class TestClient {
  #csrfToken: string | undefined;

  constructor(
    readonly origin: string,
    readonly jar = new CookieJar(),
  ) {}

  /** The same browser, talking to another instance of the club. */
  on({ url }: { url: string }): TestClient {
    return new TestClient(url, this.jar);
  }

  /** One plain request to any path or address, with cookies. Redirects are not followed. */
  async fetch(
    path: string,
    init: RequestInit & { headers?: HeaderValues } = {},
  ): Promise<TestResponse> {
    const url = new URL(path, this.origin).href;
    const cookie = this.jar.getCookieStringSync(url);
    const response = await fetch(url, {
      redirect: 'manual',
      ...init,
      headers: { cookie, ...init.headers },
    });
    const { status, headers } = response;
    for (const line of headers.getSetCookie()) this.jar.setCookieSync(line, url);
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = bytes.length > 0 && headers.get('content-type')?.includes('json');
    return { status, headers, bytes, body: isJson ? JSON.parse(String(bytes)) : String(bytes) };
  }

  async #text(path: string, field: string): Promise<string> {
    return Reflect.get(Object((await this.fetch(path)).body), field);
  }

  async csrfToken(): Promise<string> {
    this.#csrfToken ??= await this.#text('/v1/auth/csrf-token', 'csrf_token');
    return this.#csrfToken;
  }

  /** A /v1 call, made the way the shell makes it. */
  async call(
    method: string,
    path: string,
    body?: unknown,
    headers?: HeaderValues,
  ): Promise<TestResponse> {
    const send = async (): Promise<TestResponse> =>
      this.fetch(`/v1${path}`, {
        method,
        body: body === undefined ? undefined : JSON.stringify(body),
        headers: {
          'content-type': 'application/json',
          ...(method !== 'GET' && { 'x-csrf-token': await this.csrfToken() }),
          ...headers,
        },
      });

    let response = await send();
    const mayRenew = response.status === 401 && !path.startsWith('/auth/');
    if (mayRenew && (await this.post('/auth/refresh')).status === 200) response = await send();
    if (Reflect.get(Object(response.body), 'code') !== 'csrf') return response;
    this.#csrfToken = undefined;
    return send();
  }

  get(path: string, headers?: HeaderValues): Promise<TestResponse> {
    return this.call('GET', path, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: HeaderValues): Promise<TestResponse> {
    return this.call('POST', path, body, headers);
  }

  put(path: string, body?: unknown, headers?: HeaderValues): Promise<TestResponse> {
    return this.call('PUT', path, body, headers);
  }

  patch(path: string, body?: unknown, headers?: HeaderValues): Promise<TestResponse> {
    return this.call('PATCH', path, body, headers);
  }

  delete(path: string, body?: unknown, headers?: HeaderValues): Promise<TestResponse> {
    return this.call('DELETE', path, body, headers);
  }

  /** Answers the consent page as `accountId`. Resolves with the page that the server sends it to. */
  async consent(accountId: string, loginUrl?: string): Promise<URL> {
    const consentUrl = new URL(loginUrl ?? (await this.#text('/v1/auth/login', 'login_url')));
    consentUrl.searchParams.set('account', accountId);
    const fromDiscord = await this.fetch(consentUrl.href);
    const fromCallback = await this.fetch(fromDiscord.headers.get('location') ?? '');
    return new URL(fromCallback.headers.get('location') ?? '', this.origin);
  }

  /** The whole login, through the stand-in Discord. */
  async logIn(accountId: string): Promise<void> {
    const landing = await this.consent(accountId);
    const code = landing.searchParams.get('code');
    if (!code || (await this.post('/auth/refresh', { code })).status !== 200) {
      throw new Error(`The login ended at ${landing.href}`);
    }
  }
}
