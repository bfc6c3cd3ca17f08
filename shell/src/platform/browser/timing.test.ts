import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { idleAfter } from './timing';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestIdleCallback', (run) => run());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('background work waits until the user has stopped tapping and typing', async () => {
  const work = vi.fn();
  idleAfter(1000).then(work);

  for (const type of ['pointerdown', 'keydown']) {
    await vi.advanceTimersByTimeAsync(999);
    document.body.dispatchEvent(new Event(type));
  }
  await vi.advanceTimersByTimeAsync(999);
  expect(work).not.toHaveBeenCalled();

  await vi.advanceTimersByTimeAsync(1);
  expect(work).toHaveBeenCalledOnce();
});
