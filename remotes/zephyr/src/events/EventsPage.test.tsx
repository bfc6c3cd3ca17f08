import { offline, renderWithHost } from '@guildhall/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { sampleEvent } from '../samples/sampleEvents';
import { EventsPage } from './EventsPage';

// Long enough for the loading screen, should a busy machine let it show.
const PATIENT = { timeout: 10_000 };

test('a description is cut beyond 300 characters, never inside one', async () => {
  const events = [
    sampleEvent({ id: 1, description: '🎮'.repeat(300) }),
    sampleEvent({ id: 2, description: '🎲'.repeat(301) }),
  ];
  renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': events } });

  const more = await screen.findByRole('button', { name: 'View More' }, PATIENT);
  expect(more.parentElement?.textContent).toBe(`${'🎲'.repeat(300)}... View More`);
  fireEvent.click(more);
  expect(more.parentElement?.textContent).toBe(`${'🎲'.repeat(301)} View Less`);
});

test('attendees that come as plain names are listed, and have no profile', async () => {
  const event = sampleEvent({ attendee_users: undefined, attendees: ['captain'] });
  const { host } = renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': [event] } });

  fireEvent.click(await screen.findByRole('button', { name: 'captain' }, PATIENT));
  await screen.findByText('User Not Found', {}, PATIENT);
  expect(host.calls.map(({ path }) => path)).toEqual(['/zephyr/events']);
});

test('an outage does not look like an empty list', async () => {
  renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': offline } });
  await screen.findByText("You're offline", {}, PATIENT);
  expect(screen.queryByText('No Events Available')).toBeNull();
});
