import { pending, renderWithHost } from '@guildhall/sdk/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { expect, test } from 'vitest';
import { NewReservationPage } from '../booking/NewReservationPage';
import { pcSet, sampleReservation } from '../samples/sampleTraining';
import { ReservationsPage } from './ReservationsPage';

// The dialog's code is loaded when it opens.
const PATIENT = { timeout: 20_000 };

test('the dialog warns when the cap cuts a refund, a former captain too', async () => {
  const reservations = [sampleReservation(1, '2026-10-26', 4)];
  renderWithHost(<ReservationsPage />, {
    capabilities: ['refund-preview'],
    api: {
      'GET /zephyr/reservations/{id}/payment': { tokens_paid: 4, balance: 9 },
      'GET /zephyr/reservations': { reservations, page: 1, pages: 1 },
    },
  });
  fireEvent.click(await screen.findByRole('button', { name: 'Cancel Monday 26 October' }));
  await screen.findByText(/You get 1 of 4 tokens back/, {}, PATIENT);
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('the dialog promises a refund where the server does not say what was paid', async () => {
  const { id, date, equipment_reservation } = sampleReservation(1, '2026-10-26', 4);
  const reservations = [{ id, date, equipment_reservation }];
  renderWithHost(<ReservationsPage />, {
    user: { isCaptain: true },
    api: { 'GET /zephyr/reservations': { reservations, page: 1, pages: 1 } },
  });
  fireEvent.click(await screen.findByRole('button', { name: 'Cancel Monday 26 October' }));
  expect((await screen.findByRole('status', {}, PATIENT)).textContent).toContain(
    'The tokens you paid come back',
  );
});

test.each([
  [{ isCaptain: true }, true],
  [{}, false],
])('a same-day warning speaks of tokens only to their holders: %o', async (user, speaks) => {
  const reservations = [sampleReservation(1, '2026-10-22')];
  renderWithHost(<ReservationsPage />, {
    user,
    api: { 'GET /zephyr/reservations': { reservations, page: 1, pages: 1 } },
  });
  fireEvent.click(await screen.findByRole('button', { name: 'Cancel Thursday 22 October' }));
  const warning = (await screen.findByRole('status', {}, PATIENT)).textContent;
  expect(warning).toContain('may affect your reservation privileges');
  expect(warning.includes('No tokens are returned')).toBe(speaks);
});

test('cancelling the only reservation of the last page turns back a page', async () => {
  const firstPage = [sampleReservation(1, '2026-10-26')];
  const lastPage = [sampleReservation(2, '2026-10-27')];
  renderWithHost(<ReservationsPage />, {
    api: {
      'GET /zephyr/reservations': ({ query }) => ({
        reservations: query.page === '1' ? firstPage : lastPage,
        page: Number(query.page),
        pages: 1 + lastPage.length,
      }),
      'DELETE /zephyr/reservations/2': () => ({ success: Boolean(lastPage.pop()) }),
    },
  });
  fireEvent.click(await screen.findByRole('button', { name: 'Next page' }));
  fireEvent.click(await screen.findByRole('button', { name: 'Cancel Tuesday 27 October' }));
  fireEvent.click(await screen.findByRole('button', { name: 'Yes, Cancel It' }, PATIENT));
  expect(await screen.findByText('Monday 26 October')).toBeTruthy();
});

function ListOrBooking(): ReactNode {
  return useLocation().pathname.endsWith('/new') ? <NewReservationPage /> : <ReservationsPage />;
}

test('a first reservation is not greeted by the empty list from before it', async () => {
  let hasReserved = false;
  const { host } = renderWithHost(<ListOrBooking />, {
    api: {
      'GET /zephyr/reservations': () =>
        hasReserved ? pending() : { reservations: [], page: 1, pages: 0 },
      'GET /zephyr/reservations/date': { equipment: [pcSet] },
      'GET /zephyr/reservations/calendar/available': { availability: {} },
      'GET /zephyr/reservations/calendar/notraining': { dates: [] },
      'POST /zephyr/reservations'() {
        hasReserved = true;
        return { success: true };
      },
    },
  });
  await screen.findByText('No reservations yet');
  act(() => host.navigator.push('/zephyr/reservations/new?date=2026-10-26'));
  fireEvent.click(await screen.findByRole('button', { name: 'Reserve' }));
  fireEvent.click(await screen.findByRole('button', { name: 'Confirm Reservation' }, PATIENT));
  await screen.findByRole('heading', { name: 'My Reservations' });
  expect(screen.queryByText('No reservations yet')).toBeNull();
});
