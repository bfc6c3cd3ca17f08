import { once } from 'node:events';
import { connect } from 'node:net';
import Fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../clock';
import { listen } from './listen';

const REQUEST = 'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n';

async function openListener() {
  const listener = await listen('127.0.0.1', 0);
  onTestFinished(() => listener.close(0));
  const socket = connect(listener.port, '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  return { listener, socket };
}

test('a client that sends request after request without waiting for answers is cut off', async () => {
  const { listener, socket } = await openListener();
  const handler = vi.fn(async () => 'Hello');
  await listener.serve(Fastify().get('/', handler));
  for (let count = 0; count < 50; count++) {
    socket.write(REQUEST);
    await once(socket, 'data');
  }

  handler.mockClear();
  socket.write(REQUEST.repeat(1000));
  await new Promise((resolve) => socket.resume().on('close', resolve));
  expect(handler.mock.calls.length).toBeLessThanOrEqual(32);
});

test('a request does not wait for ever on a server that is starting', async () => {
  const { socket } = await openListener();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const answer = once(socket.setEncoding('utf8'), 'data');
  socket.write(REQUEST);
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.advanceTimersByTime(MINUTE);
  expect(String(await answer)).toMatch(/^HTTP\/1.1 503.*still starting/s);
});
