import { afterEach, expect, test, vi } from 'vitest';
import { withAnswers } from './withAnswers';

const API = 'https://club.example/v1';

function connect() {
  const { send } = withAnswers(async () => Response.json('from the server'), API, {
    '/events?page=1': 'from the page',
    '/partner': null,
  });
  return async (call: string, method = 'GET') =>
    (await send(new Request(API + call, { method }))).json();
}

afterEach(() => {
  history.replaceState(null, '', '/');
  vi.useRealTimers();
});

test('an answer that came with the page is given once, and only to its own call', async () => {
  const ask = connect();
  expect(await ask('/events?page=2')).toBe('from the server');
  expect(await ask('/events?page=1')).toBe('from the page');
  expect(await ask('/events?page=1')).toBe('from the server');
  expect(await ask('/partner')).toBeNull();
});

test('after a write the server is asked', async () => {
  const ask = connect();
  expect(await ask('/events?page=1', 'POST')).toBe('from the server');
  expect(await ask('/partner')).toBe('from the server');
});

test.each(['/elsewhere', '?view=daily'])('after a move to %s the server is asked', async (to) => {
  const ask = connect();
  history.pushState(null, '', to);
  expect(await ask('/partner')).toBe('from the server');
});

test('a call that comes long after the page asks the server', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const ask = connect();
  vi.advanceTimersByTime(16_000);
  expect(await ask('/partner')).toBe('from the server');
});
