import { renderWithHost } from '@guildhall/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ALL_CAPABILITIES, trainingAnswers } from '../samples/sampleTraining';
import { SchedulePage } from './SchedulePage';

// The dialog's code is loaded when it opens.
const PATIENT = { timeout: 20_000 };

test("a board member cancels their own booking of today by the holder's rule, with a reason", async () => {
  const own = { amount: 1, user_id: 1, reservation_id: 7 };
  const pcSet = { id: 1, name: 'PC Set', amount_left: 5, allowed_to_reserve: true };
  const today = { date: '2026-10-20', equipment: [{ ...pcSet, user_reservation: { chair: own } }] };
  renderWithHost(<SchedulePage />, {
    user: { id: 1, isBoard: true },
    now: '2026-10-20T08:00:00Z',
    capabilities: ALL_CAPABILITIES,
    api: { ...trainingAnswers, 'GET /zephyr/schedule': { days: [today] } },
  });

  fireEvent.click(await screen.findByRole('button', { name: /^Cancel the reservation/ }, PATIENT));
  await screen.findByText('This is a same-day cancellation', {}, PATIENT);
  expect(screen.getByRole('textbox', { name: /Reason/ })).toBeTruthy();
  expect(screen.queryByText('The holder is told.')).toBeNull();
});
