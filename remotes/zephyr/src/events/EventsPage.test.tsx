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

test('a card shows a formatted description up to the end of its first paragraph', async () => {
  const summary = 'LAN\nThree days. All welcome!\nWhen What\nFriday Doors open';
  renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': [sampleEvent({ summary })] } });

  const more = await screen.findByRole('link', { name: 'View More' }, PATIENT);
  expect(more.parentElement?.textContent).toBe('LAN Three days. All welcome! View More');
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

test('addresses in a description are links, without the punctuation around them', async () => {
  const long = `https://rules.example/${'a'.repeat(300)}`;
  const description = `See www.example.org/a, (https://wiki.example/Kart_(game)). Not javascript:x. ${long}`;
  renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': [sampleEvent({ description })] } });

  const more = await screen.findByRole('button', { name: 'View More' }, PATIENT);
  expect([...(more.parentElement?.querySelectorAll('a') ?? [])].map(({ href }) => href)).toEqual([
    'https://www.example.org/a',
    'https://wiki.example/Kart_(game)',
    long,
  ]);
  expect(more.parentElement?.textContent).toBe(`${description.slice(0, 300)}... View More`);
});

test('what ended this morning offers no place and comes last, and last night goes on', async () => {
  const events = [
    sampleEvent({ id: 1, date: '2026-10-22', startTime: '06:00', endTime: '07:00', capacity: 9 }),
    sampleEvent({ id: 2, date: '2026-10-21', startTime: '23:30', endTime: '23:00', capacity: 9 }),
    sampleEvent({ id: 3 }),
  ];
  renderWithHost(<EventsPage />, { api: { 'GET /zephyr/events': events } });

  await screen.findByRole('heading', { name: 'Ended, October 2026' }, PATIENT);
  const [running, , ended] = screen.getAllByRole('article');
  expect(running?.textContent).toMatch(
    /23:30 to Thursday 23:00.*Happening now.*6 places left.*Join/,
  );
  expect(ended?.id).toBe('1');
  expect(ended?.textContent).not.toMatch(/places left|Join/);
});

test('names that are withheld are not passed off as nobody', async () => {
  renderWithHost(<EventsPage />, {
    api: { 'GET /zephyr/events': [sampleEvent({ attendee_users: [] })] },
  });
  await screen.findByText(/Names show to attendees/, {}, PATIENT);
  expect(screen.queryByText('No attendees...')).toBeNull();
});
