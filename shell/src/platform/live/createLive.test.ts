import type { Session } from '@guildhall/sdk';
import { createStore } from '@guildhall/sdk/contract';
import { sampleUser } from '@guildhall/sdk/testing';
import { beforeEach, expect, test, vi } from 'vitest';
import { isolateBrowser, setVisibility } from '../../samples/isolateBrowser';
import { createLive } from './createLive';

isolateBrowser();

const URL = 'http://localhost/v1/live';
const pass = vi.advanceTimersByTimeAsync;

interface FakeStream {
  url: string;
  isOpen: boolean;
  write(text: string): Promise<unknown>;
  end(): void;
}

let streams: FakeStream[];
let channels: FakeChannel[];
let status: number;
const openStreams = () => streams.filter((stream) => stream.isOpen);

/** Delivers by the test's timers. A frozen one neither speaks nor hears. */
class FakeChannel {
  isFrozen = false;
  onmessage?: (event: { data: unknown }) => void;

  constructor(readonly name: string) {
    channels.push(this);
  }

  postMessage(message: unknown): void {
    const data = structuredClone(message);
    for (const other of this.isFrozen ? [] : channels) {
      if (other === this || other.name !== this.name) continue;
      setTimeout(() => other.isFrozen || other.onmessage?.({ data }));
    }
  }

  close(): void {
    this.isFrozen = true;
  }
}

async function send({ url, signal }: Request): Promise<Response> {
  const body = new ReadableStream({
    start(controller) {
      const stream: FakeStream = {
        url,
        isOpen: status === 200,
        write(text) {
          controller.enqueue(new TextEncoder().encode(text));
          return pass(5);
        },
        end() {
          stream.isOpen = false;
          controller.error(new Error('Closed'));
        },
      };
      signal.addEventListener('abort', stream.end);
      streams.push(stream);
    },
  });
  return Object.defineProperty(new Response(null, { status }), 'body', { value: body });
}

beforeEach(() => {
  streams = [];
  channels = [];
  status = 200;
  vi.stubGlobal('BroadcastChannel', FakeChannel);
});

async function openWindow(url: string | null = URL) {
  const session = createStore<Session>({ status: 'signedOut', user: null });
  const live = createLive(url, send, session);
  const onChange = vi.fn();
  live.subscribe('pokebot.wordle', onChange);
  live.start();
  await pass(200);
  return { live, session, onChange };
}

test('an open stream catches up once, then passes on its own topics only, and nothing polls', async () => {
  const { onChange } = await openWindow();
  await streams[0]?.write('retry: 3000\n\ndata: zephyr.events\n\n:\n\ndata: poke');
  await pass(50_000);
  expect(onChange).toHaveBeenCalledTimes(1);
  await streams[0]?.write('bot.wordle\n\n');
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('changes during a refetch cause one more, after it', async () => {
  const { onChange } = await openWindow();
  onChange.mockClear().mockImplementation(() => new Promise((done) => setTimeout(done, 1000)));
  for (let count = 0; count < 5; count++) await streams[0]?.write('data: pokebot.wordle\n\n');
  expect(onChange).toHaveBeenCalledTimes(1);
  await pass(5000);
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('without a stream, subscribers are called every ten seconds', async () => {
  const { onChange } = await openWindow(null);
  await pass(29_000);
  expect(onChange).toHaveBeenCalledTimes(2);
  expect(streams).toEqual([]);
});

test('a window knows that its stream has ended, polls, and catches up on the next', async () => {
  const { live, onChange } = await openWindow();
  status = 503;
  streams[0]?.end();
  await pass(10_000);
  expect(live.connected.get()).toBe(false);
  expect(onChange).toHaveBeenCalledTimes(2);

  status = 200;
  while (!live.connected.get()) {
    onChange.mockClear();
    await pass(10);
  }
  expect(onChange).toHaveBeenCalled();
});

test('a stream that has gone silent is replaced', async () => {
  await openWindow();
  await pass(63_000);
  expect(streams.map(({ isOpen }) => isOpen)).toEqual([false, true]);
});

test('a hidden tab holds no stream and does not poll', async () => {
  const { onChange } = await openWindow();
  onChange.mockClear();
  setVisibility('hidden');
  await pass(60_000);
  expect(openStreams()).toEqual([]);
  expect(onChange).not.toHaveBeenCalled();

  setVisibility('visible');
  await pass(200);
  expect(onChange).toHaveBeenCalledTimes(1);
});

test('signing in opens a stream as that user', async () => {
  const { session } = await openWindow();
  session.set({ status: 'signedIn', user: sampleUser() });
  await pass(200);
  expect(openStreams().map(({ url }) => url)).toEqual([`${URL}?signed_in=true`]);
});

test('seven windows share one stream, and the next takes over from one that froze', async () => {
  const windows = [];
  for (let count = 0; count < 7; count++) windows.push(await openWindow());
  await streams[0]?.write('data: pokebot.wordle\n\n');
  expect(streams).toHaveLength(1);
  for (const { onChange } of windows) expect(onChange).toHaveBeenCalledTimes(2);

  channels[0]?.close();
  await pass(6000);
  await streams.at(-1)?.write('data: pokebot.wordle\n\n');
  expect(openStreams().slice(1)).toHaveLength(1);
  for (const { onChange } of windows.slice(1)) expect(onChange).toHaveBeenCalledTimes(4);
});

test('data reaches the window that asked for it without a refetch, whichever holds the stream', async () => {
  await openWindow();
  const { live } = await openWindow();
  const [onMissed, onData] = [vi.fn(), vi.fn()];
  const unsubscribe = live.subscribe('pixels', onMissed, onData);
  await pass(50);
  expect(openStreams().map(({ url }) => url)).toEqual([`${URL}?data=pixels`]);
  expect(onMissed).toHaveBeenCalledTimes(1);

  await streams.at(-1)?.write('event: data\ndata: {"topic":"pixels","data":["a\u2028b"]}\n\n');
  expect(onData.mock.calls).toEqual([[['a\u2028b']]]);
  expect(onMissed).toHaveBeenCalledTimes(1);
  await streams.at(-1)?.write('data: pixels\n\n');
  expect(onMissed).toHaveBeenCalledTimes(2);

  unsubscribe();
  await pass(50);
  expect(openStreams().map(({ url }) => url)).toEqual([URL]);
});
