import { beforeEach, expect, type Mock, test, vi } from 'vitest';
import { isolateBrowser, setVisibility } from '../../samples/isolateBrowser';
import { createLive } from './createLive';

isolateBrowser();

let streams: FakeStream[];

class FakeStream {
  readonly OPEN = 1;
  readonly CLOSED = 2;
  readyState = 0;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    streams.push(this);
  }

  open(): void {
    this.readyState = this.OPEN;
    this.onopen?.();
  }

  close(): void {
    this.readyState = this.CLOSED;
  }
}

beforeEach(() => {
  streams = [];
  vi.stubGlobal('EventSource', FakeStream);
});

function follow(url: string | null): Mock {
  const live = createLive(url);
  const onChange = vi.fn();
  live.subscribe('pokebot.wordle', onChange);
  live.start();
  return onChange;
}

test('an open stream catches up once, then passes on its own topics only, and nothing polls', () => {
  const onChange = follow('/v1/live');
  streams[0]?.open();
  streams[0]?.onmessage?.({ data: 'zephyr.events' });
  vi.advanceTimersByTime(60_000);
  expect(onChange).toHaveBeenCalledTimes(1);
  streams[0]?.onmessage?.({ data: 'pokebot.wordle' });
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('without a stream, subscribers are called every ten seconds', () => {
  const onChange = follow(null);
  vi.advanceTimersByTime(29_999);
  expect(onChange).toHaveBeenCalledTimes(2);
  expect(streams).toEqual([]);
});

test('polling takes over from a stream that has ended, and opens another', () => {
  const onChange = follow('/v1/live');
  streams[0]?.close();
  vi.advanceTimersByTime(10_000);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(streams).toHaveLength(2);
});

test('a hidden tab holds no stream and does not poll', () => {
  const onChange = follow('/v1/live');
  setVisibility('hidden');
  vi.advanceTimersByTime(60_000);
  expect(streams.map((stream) => stream.readyState)).toEqual([2]);
  expect(onChange).not.toHaveBeenCalled();

  setVisibility('visible');
  streams[1]?.open();
  expect(onChange).toHaveBeenCalledTimes(1);
});
