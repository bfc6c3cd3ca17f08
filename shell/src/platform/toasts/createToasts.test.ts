import { expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { createToasts, type Toasts } from './createToasts';

isolateBrowser();

const messages = (toasts: Toasts) => toasts.get().map((toast) => toast.message);

test('a toast closes after five seconds or its own duration, and never with none', () => {
  const toasts = createToasts();
  toasts.show({ type: 'info', message: 'usual' });
  toasts.show({ type: 'info', message: 'short', duration: 3000 });
  toasts.show({ type: 'info', message: 'lasting', duration: 0 });
  vi.advanceTimersByTime(4999);
  expect(messages(toasts)).toEqual(['usual', 'lasting']);
  vi.advanceTimersByTime(1);
  expect(messages(toasts)).toEqual(['lasting']);
});

test('a sixth toast drops the oldest', () => {
  const toasts = createToasts();
  for (const message of 'abcdef') toasts.show({ type: 'info', message });
  expect(messages(toasts)).toEqual([...'bcdef']);
});

test('a pause keeps the time that was left, also when hover and focus both pause', () => {
  const toasts = createToasts();
  toasts.show({ type: 'info', message: 'held' });
  vi.advanceTimersByTime(2000);
  toasts.setPaused(1, true);
  vi.advanceTimersByTime(60_000);
  toasts.setPaused(1, true);
  toasts.setPaused(1, false);
  vi.advanceTimersByTime(2999);
  expect(messages(toasts)).toEqual(['held']);
  vi.advanceTimersByTime(1);
  expect(messages(toasts)).toEqual([]);
});
