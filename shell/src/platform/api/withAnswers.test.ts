import { afterEach, expect, test } from 'vitest';
import { withAnswers } from './withAnswers';

const API = 'https://club.example/v1';

function connect() {
  const send = withAnswers(async () => Response.json('from the server'), API, {
    '/events?page=1': 'from the page',
    '/partner': null,
  });
  return async (call: string, method = 'GET') =>
    (await send(new Request(API + call, { method }))).json();
}

afterEach(() => history.replaceState(null, '', '/'));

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

test('on another page the server is asked', async () => {
  const ask = connect();
  history.pushState(null, '', '/elsewhere');
  expect(await ask('/partner')).toBe('from the server');
});
