import {
  type ApiCall,
  type CannedAnswers,
  createTestHost,
  failure,
  offline,
  sampleUser,
} from '@guildhall/sdk/testing';
import { expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { type Connection, connectToServer } from './connectToServer';
import { createSession } from './createSession';

isolateBrowser();

const API = 'http://localhost/v1';
const SIGNED_OUT = failure(401, 'Please log in first.', 'signed_out');

function connect(api: CannedAnswers): Connection & { callsTo(path: string): ApiCall[] } {
  let issued = 0;
  const server = createTestHost({
    api: { 'GET /auth/csrf-token': () => ({ csrf_token: `token ${++issued}` }), ...api },
  });
  return {
    ...connectToServer({ apiUrl: API, user: sampleUser() }, server.fetch),
    callsTo: (path) => server.calls.filter((call) => call.path === path),
  };
}

const read = () => new Request(`${API}/thing`);
const write = () => new Request(`${API}/thing`, { method: 'POST', body: '{"amount":2}' });

test('a read waits for no token and carries no header', async () => {
  const { send, callsTo } = connect({ 'GET /thing': {} });
  await send(read());
  expect(callsTo('/auth/csrf-token')).toEqual([]);
  expect([...(callsTo('/thing')[0]?.headers ?? ['no call'])]).toEqual([]);
});

test.each([
  ['a stale token', failure(403, 'Try again.', 'csrf'), ['token 1', 'token 2']],
  ['a 403 without a code', new Response(null, { status: 403 }), ['token 1', 'token 2']],
  ['a refusal of permission', failure(403, 'Board only.', 'forbidden'), ['token 1']],
])('after %s, a write is sent with the right tokens', async (_name, answer, tokens) => {
  const { send, callsTo } = connect({ 'POST /thing': answer });
  expect((await send(write())).status).toBe(403);
  const sent = callsTo('/thing').map((call) => [call.headers.get('X-CSRF-Token'), call.body]);
  expect(sent).toEqual(tokens.map((token) => [token, { amount: 2 }]));
});

test('calls that get a 401 together share one renewal, and are each sent again', async () => {
  let isRenewed = false;
  const { send, callsTo } = connect({
    'POST /thing': () => (isRenewed ? {} : SIGNED_OUT),
    'POST /auth/refresh': () => {
      isRenewed = true;
      return { success: true };
    },
  });
  const answers = await Promise.all([send(write()), send(write())]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(callsTo('/thing')).toHaveLength(4);
  expect(callsTo('/auth/refresh')).toHaveLength(1);
});

test('a 401 from the renewal signs the user out at once', async () => {
  const { send, session, callsTo } = connect({
    'GET /thing': SIGNED_OUT,
    'POST /auth/refresh': SIGNED_OUT,
  });
  expect((await send(read())).status).toBe(401);
  expect(session.get().status).toBe('signedOut');
  expect(callsTo('/auth/refresh')).toHaveLength(1);
});

test('a late refusal of the renewal ends no session that another tab has opened', async () => {
  let renewals = 0;
  const { send, session } = connect({
    'GET /thing': () => (renewals > 1 ? {} : SIGNED_OUT),
    'POST /auth/refresh': () => {
      if (++renewals > 1) return { success: true };
      createSession(sampleUser({ id: 99 }), async () => null);
      window.dispatchEvent(new StorageEvent('storage', { key: 'guildhall.user' }));
      return SIGNED_OUT;
    },
  });
  expect((await send(read())).status).toBe(200);
  expect(session.get().user?.id).toBe(99);
});

test.each([
  ['a server error', () => failure(503, 'The database is away.')],
  ['a network failure', offline],
])('%s is tried three times, 400 and 800 ms apart, and signs nobody out', async (_name, answer) => {
  const times: number[] = [];
  const { send, session } = connect({
    'GET /thing': SIGNED_OUT,
    'POST /auth/refresh': () => {
      times.push(Date.now() - start);
      return answer();
    },
  });
  const start = Date.now();
  const outcome = expect(send(read())).rejects.toMatchObject({ isTransient: true });
  await vi.advanceTimersByTimeAsync(2000);
  await outcome;
  expect(times).toEqual([0, 400, 1200]);
  expect(session.get().status).toBe('signedIn');
});
