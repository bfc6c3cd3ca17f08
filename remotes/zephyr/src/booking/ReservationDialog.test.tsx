import type { BookingDay } from '@guildhall/rules/zephyr/booking';
import { DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import type { User } from '@guildhall/sdk';
import {
  type CannedAnswers,
  failure,
  pending,
  renderWithHost,
  sampleUser,
  type TestHost,
} from '@guildhall/sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { pcSet } from '../samples/sampleTraining';
import { ReservationDialog } from './ReservationDialog';

const FAR_MONDAY = '2026-11-02';
const captain = { isCaptain: true, equipmentTokens: 5 };

function open(
  user: Partial<User>,
  day: Partial<BookingDay> = {},
  api: CannedAnswers = {},
  equipment = pcSet,
): TestHost {
  const monday = {
    today: '2026-10-22',
    date: '2026-10-26',
    isClosed: false,
    isOver: false,
    held: { day: 0, week: 0 },
    rules: DEFAULT_RULES,
  };
  const dialog = (
    <ReservationDialog
      day={{ ...monday, roles: sampleUser(user), ...day }}
      equipment={equipment}
      onClose={() => {}}
    />
  );
  return renderWithHost(dialog, { user, api }).host;
}

function button(name: string): HTMLElement {
  return screen.getByRole('button', { name });
}

function expectRefusal(label: string, reason: string): void {
  expect(button(label).getAttribute('aria-disabled')).toBe('true');
  expect(screen.getByRole('status').textContent).toBe(reason);
}

test('Confirm Reservation books one unit for a member, and goes to their list', async () => {
  const host = open({}, {}, { 'POST /zephyr/reservations': { success: true } });
  expect(screen.queryByRole('switch')).toBeNull();
  fireEvent.click(button('Confirm Reservation'));
  await waitFor(() => expect(host.location.get().pathname).toBe('/zephyr/reservations'));
  expect(host.calls.map(({ body }) => body)).toEqual([
    { equipment_id: 1, date: '2026-10-26', amount: 1, is_team: false },
  ]);
});

test('Reserving... disables both buttons', async () => {
  const host = open({}, {}, { 'POST /zephyr/reservations': pending });
  fireEvent.click(button('Confirm Reservation'));
  fireEvent.click(await screen.findByRole('button', { name: 'Reserving...' }));
  expect(button('Cancel')).toHaveProperty('disabled', true);
  await waitFor(() => expect(host.calls).toHaveLength(1));
});

test('Already Reserved Today', () => {
  open({}, { held: { day: 1, week: 1 } });
  expectRefusal('Already Reserved Today', 'You already have a reservation on this date.');
});

test('Not Enough Tokens', () => {
  open({ ...captain, equipmentTokens: 1 });
  fireEvent.click(screen.getByRole('switch'));
  expectRefusal('Not Enough Tokens', 'You do not have enough tokens for this reservation.');
});

test('Team Reservation Required, for one unit far ahead', () => {
  open(captain, { date: FAR_MONDAY });
  expect(screen.getByRole('switch')).toMatchObject({ checked: true, disabled: true });
  fireEvent.change(screen.getByLabelText('Amount'), { target: { value: '1' } });
  expectRefusal(
    'Team Reservation Required',
    'This date is more than 4 days in advance. Personal reservations are not allowed.',
  );
});

test('one unit left is too few for a team', () => {
  open(captain, { date: FAR_MONDAY }, {}, { ...pcSet, amount_left: 1 });
  expectRefusal(
    'Confirm Reservation',
    'Only 1 is left, which is too few: a team reservation is for at least 2.',
  );
});

test("a team's seats for today need no tokens", () => {
  open({ ...captain, equipmentTokens: 0 }, { today: '2026-10-26' });
  fireEvent.click(screen.getByRole('switch'));
  expect(button('Confirm Reservation').getAttribute('aria-disabled')).toBeNull();
});

test('a refusal by the server keeps the choice, and the page guarded', async () => {
  const refusal = failure(409, 'Only 2 left on this date.');
  const host = open(captain, { date: FAR_MONDAY }, { 'POST /zephyr/reservations': refusal });
  fireEvent.click(button('Increase'));
  fireEvent.click(button('Confirm Reservation'));
  expect((await screen.findByRole('alert')).textContent).toBe(
    'Failed to create reservation: Only 2 left on this date.',
  );
  expect(screen.getByLabelText('Amount')).toHaveProperty('value', '3');
  expect(host.isBlocked()).toBe(true);
});
