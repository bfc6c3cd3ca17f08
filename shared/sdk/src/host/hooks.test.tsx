import type { ReactNode } from 'react';
import { expect, test } from 'vitest';
import { localPath, useToday } from '..';
import { renderWithHost } from '../testing';

function Today(): ReactNode {
  return useToday();
}

test.each([
  ['2026-10-21T21:59:00Z', '2026-10-21'],
  ['2026-10-21T22:00:00Z', '2026-10-22'],
])("at %s the club's day is %s", (now, day) => {
  expect(renderWithHost(<Today />, { now }).container.textContent).toBe(day);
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
