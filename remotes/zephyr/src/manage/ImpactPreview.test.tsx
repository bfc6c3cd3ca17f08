import { renderWithHost } from '@guildhall/sdk/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ImpactPreview } from './ImpactPreview';

const reservation = {
  id: 1,
  date: '2026-10-26',
  name: 'Ash',
  equipment: 'PC Set',
  amount: 2,
  tokens_paid: 0,
  from: '19:00',
  to: '21:00',
};

test.each([
  [Intl.DateTimeFormat().resolvedOptions().timeZone, '2 × PC Set, 19:00–21:00'],
  ['Pacific/Kiritimati', '2 × PC Set, 19:00–21:00 Kiritimati time'],
])("hours name the club's zone only where the reader's differs: %s", (timeZone, text) => {
  const data = { reservations: [reservation] };
  const query = { data, error: null, isFetching: false, refetch() {} };
  renderWithHost(<ImpactPreview query={query} />, { club: { timeZone } });
  expect(screen.getByText(text)).toBeTruthy();
});
