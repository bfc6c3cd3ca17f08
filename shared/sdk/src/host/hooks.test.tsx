import { useQuery } from '@tanstack/react-query';
import { act, render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { localPath, useToday } from '..';
import { createTestHost, renderWithHost } from '../testing';
import { TestProviders } from '../testing/TestProviders';

function Today(): ReactNode {
  return useToday();
}

function Guesses({ ask }: { ask(): number }): ReactNode {
  const { data } = useQuery({ queryKey: ['guesses'], queryFn: ask, staleTime: Infinity });
  return `${useToday()} ${data}`;
}

test.each([
  ['2026-10-21T21:59:00Z', '2026-10-21'],
  ['2026-10-21T22:00:00Z', '2026-10-22'],
])("at %s the club's day is %s", (now, day) => {
  expect(renderWithHost(<Today />, { now }).container.textContent).toBe(day);
});

test("an open page takes the new day at the club's midnight, and asks again", async () => {
  vi.useFakeTimers({ now: new Date('2026-10-21T21:59:47Z') });
  onTestFinished(() => void vi.useRealTimers());
  let asked = 0;
  const host = { ...createTestHost(), now: () => new Date() };
  const { container } = render(
    <TestProviders host={host}>
      <Guesses ask={() => ++asked} />
    </TestProviders>,
  );
  async function after(ms: number): Promise<string | null> {
    await act(() => vi.advanceTimersByTimeAsync(ms));
    return container.textContent;
  }

  expect(await after(12_999)).toBe('2026-10-21 1');
  expect(await after(1)).toMatch(/^2026-10-22/);
  expect(await after(2100)).toBe('2026-10-22 2');
  expect(await after(3_600_000)).toBe('2026-10-22 2');
});

test('a return path keeps its query and hash', () => {
  expect(localPath('/zephyr/events?a=1#12', '/')).toBe('/zephyr/events?a=1#12');
});

test.each([
  null,
  'https://example.org',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  '/.//example.org',
  '//',
  'javascript:void(0)',
])('%j is not a path of this site', (path) => {
  expect(localPath(path, '/home')).toBe('/home');
});
