import { act, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { expect, test, vi } from 'vitest';
import { createApi, describeError, useLive } from '..';
import { failure, offline, pending, renderWithHost, type TestHost } from '../testing';

type Answers<Body> = { responses: { 200: { content: { 'application/json': Body } } } };

interface Paths {
  '/seats': {
    get: Answers<{ left: number }>;
    delete: Answers<object>;
    post: Answers<object> & { requestBody: { content: { 'application/json': { day: string } } } };
  };
}

const api = createApi<Paths>({ idempotent: ['post /seats'] });
const reserve = (day: string) =>
  api.client.POST('/seats', { body: { day } }).catch((error) => error);
const keys = (host: TestHost) => host.calls.map((call) => call.headers.get('Idempotency-Key'));

function Seats(): ReactNode {
  useLive('seats', ['/seats']);
  return <p>{api.useQuery('get', '/seats').data?.left} left</p>;
}

test('a live topic refetches the queries under its path', async () => {
  let left = 3;
  const { host } = renderWithHost(<Seats />, { api: { 'GET /seats': () => ({ left }) } });
  await screen.findByText('3 left');
  left = 2;
  host.publish('seats');
  expect(await screen.findByText('2 left')).toBeTruthy();
});

test.each([
  [failure(409, 'That day is full.', 'full'), 409, 'full', 'Failed: That day is full.'],
  [
    new Response('<html>', { status: 502, statusText: 'Bad Gateway' }),
    502,
    'unknown',
    'Failed: Bad Gateway',
  ],
  [offline, 0, 'offline', "Failed: Can't reach the server. Check your connection."],
])(
  'a failed call throws an error that names the cause (%#)',
  async (answer, status, code, text) => {
    renderWithHost(null, { api: { 'POST /seats': answer } });
    const error = await reserve('monday');
    expect(error).toMatchObject({ status, code });
    expect(describeError(error, 'Failed')).toBe(text);
  },
);

/** Runs a write to its end, through every pause and time-out. */
async function patiently<Result>(write: () => Promise<Result>): Promise<Result> {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  let isDone = false;
  const result = write().finally(() => {
    isDone = true;
  });
  while (!isDone) await vi.advanceTimersByTimeAsync(200);
  await vi.advanceTimersByTimeAsync(200);
  vi.useRealTimers();
  return result;
}

/** Which calls shared a key, each shown as the first call that had it. */
function sharing(host: TestHost): number[] {
  const sent = keys(host);
  return sent.map((key) => sent.indexOf(key));
}

test('a key is kept for the retries of a failed call, and for nothing else', async () => {
  const away = failure(503, 'Away.');
  const answers = [away, {}, failure(401, 'Signed out.'), {}, {}];
  const { host } = renderWithHost(null, {
    capabilities: ['idempotency'],
    api: { 'POST /seats': () => answers.shift() },
  });
  for (const day of ['monday', 'tuesday', 'monday', 'monday', 'monday']) await reserve(day);
  expect(sharing(host)).toEqual([0, 1, 0, 0, 4]);
});

test('a write that may have been undone since is a new one', async () => {
  const answers = [failure(503, 'Away.'), {}];
  const { host } = renderWithHost(null, {
    capabilities: ['safe-writes'],
    api: { 'POST /seats': () => answers.shift(), 'DELETE /seats': {} },
  });
  const plain = createApi<Paths>().client;
  await plain.POST('/seats', { body: { day: 'monday' } }).catch(() => {});
  await plain.DELETE('/seats');
  await plain.POST('/seats', { body: { day: 'monday' } });
  expect(sharing(host)).toEqual([0, 1, 2]);
});

test('twins in flight are one call, whose answer both get', async () => {
  const { host } = renderWithHost(null, { api: { 'POST /seats': { seat: 4 } } });
  const answers = await Promise.all([reserve('monday'), reserve('monday')]);
  expect(answers).toMatchObject([{ data: { seat: 4 } }, { data: { seat: 4 } }]);
  expect(host.calls).toHaveLength(1);
});

function Reserve({ onSuccess }: { onSuccess(): void }): ReactNode {
  const { mutate, status } = api.useMutation('post', '/seats', { onSuccess });
  return (
    <button type="button" onClick={() => mutate({ body: { day: 'monday' } })}>
      {status}
    </button>
  );
}

test('a mutation that is called twice before it is drawn as pending succeeds once', async () => {
  const onSuccess = vi.fn();
  renderWithHost(<Reserve onSuccess={onSuccess} />, { api: { 'POST /seats': {} } });
  screen.getByRole('button').click();
  screen.getByRole('button').click();
  await screen.findByText('success');
  expect(onSuccess).toHaveBeenCalledOnce();
});

test.each([
  ['is lost', offline],
  ['never comes', pending],
  ['is replaced by a gateway', () => new Response('<html>', { status: 504 })],
])('an answer that %s is asked for again', async (_case, first) => {
  const answers = [first, () => ({ seat: 4 })];
  const { host } = renderWithHost(null, {
    capabilities: ['safe-writes'],
    api: { 'POST /seats': () => answers.shift()?.() },
  });
  expect(await patiently(() => reserve('monday'))).toMatchObject({ data: { seat: 4 } });
  expect(sharing(host)).toEqual([0, 0]);
});

test('with no answer at all, the page is refetched and nothing is called a failure', async () => {
  let left = 3;
  renderWithHost(<Seats />, {
    capabilities: ['safe-writes'],
    api: { 'GET /seats': () => ({ left }), 'POST /seats': pending },
  });
  await screen.findByText('3 left');
  left = 2;
  const error = await act(() => patiently(() => reserve('monday')));
  expect(describeError(error, 'Failed')).toMatch(
    /^Can't reach .* may or may not have gone through/,
  );
  await screen.findByText('2 left');
});

test('a write that is called off while it waits for a retry is not sent again', async () => {
  const { host } = renderWithHost(null, {
    capabilities: ['idempotency'],
    api: { 'POST /seats': offline },
  });
  const call = new AbortController();
  const error = await patiently(() => {
    setTimeout(() => call.abort(), 300);
    const options = { body: { day: 'monday' }, signal: call.signal };
    return api.client.POST('/seats', options).catch((error) => error);
  });
  expect(error.name).toBe('AbortError');
  expect(host.calls).toHaveLength(1);
});

test('no key is sent to a server without the capability', async () => {
  const { host } = renderWithHost(null, { api: { 'POST /seats': {} } });
  await reserve('monday');
  expect(keys(host)).toEqual([null]);
});
