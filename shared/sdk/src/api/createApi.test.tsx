import { screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { expect, test } from 'vitest';
import { createApi, describeError, useLive } from '..';
import { failure, offline, renderWithHost, type TestHost } from '../testing';

type Answers<Body> = { responses: { 200: { content: { 'application/json': Body } } } };

interface Paths {
  '/seats': {
    get: Answers<{ left: number }>;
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

test('a key is kept for the retries of an unanswered call, and for nothing else', async () => {
  const answers = [offline, () => ({}), () => failure(503, 'Away.'), () => ({}), () => ({})];
  const { host } = renderWithHost(null, {
    capabilities: ['idempotency'],
    api: { 'POST /seats': () => answers.shift()?.() },
  });
  for (const day of ['monday', 'tuesday', 'monday', 'monday', 'monday']) await reserve(day);

  const sent = keys(host);
  expect(sent.map((key) => sent.indexOf(key))).toEqual([0, 1, 0, 0, 4]);
});

test('no key is sent to a server without the capability', async () => {
  const { host } = renderWithHost(null, { api: { 'POST /seats': {} } });
  await reserve('monday');
  expect(keys(host)).toEqual([null]);
});
