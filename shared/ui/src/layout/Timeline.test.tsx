import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Timeline } from './Timeline';

test("groups by the club's days, not by those of UTC", () => {
  const instants = [
    '2026-10-22T09:00Z',
    '2026-10-21T22:30Z',
    '2026-10-21T21:30Z',
    '2026-10-15T12:00Z',
    '2025-12-30T12:00Z',
  ];
  const items = instants.map((at, id) => ({ id, at }));
  render(
    <Timeline items={items} at={({ at }) => at} timeZone="Europe/Amsterdam" today="2026-10-22">
      {({ id }) => id}
    </Timeline>,
  );
  expect(screen.getAllByRole('heading').map((day) => day.textContent)).toEqual([
    'Today Thursday',
    'Yesterday Wednesday',
    '15 Oct Thursday',
    '30 Dec 2025 Tuesday',
  ]);
  expect(screen.getAllByRole('list').map((day) => day.textContent)).toEqual(['01', '2', '3', '4']);
});
