import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useLoadingScreen } from './useLoadingScreen';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function wait(milliseconds: number): void {
  act(() => vi.advanceTimersByTime(milliseconds));
}

test('an answer within 400 ms never shows the loading screen', () => {
  const { result, rerender } = renderHook(useLoadingScreen, { initialProps: true });
  wait(399);
  expect(result.current).toBe(false);
  rerender(false);
  wait(1);
  expect(result.current).toBe(false);
});

test('once it shows, it stays a full second', () => {
  const { result, rerender } = renderHook(useLoadingScreen, { initialProps: true });
  wait(400);
  rerender(false);
  wait(999);
  expect(result.current).toBe(true);
  wait(1);
  expect(result.current).toBe(false);
});

test('it outlasts its second for a slow answer, and then goes at once', () => {
  const { result, rerender } = renderHook(useLoadingScreen, { initialProps: true });
  wait(400);
  wait(5000);
  expect(result.current).toBe(true);
  rerender(false);
  expect(result.current).toBe(false);
});
