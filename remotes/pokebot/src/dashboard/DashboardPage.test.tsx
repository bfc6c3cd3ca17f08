import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ALL_CAPABILITIES, dashboardAnswers } from '../samples/samplePartner';
import { DashboardPage } from './DashboardPage';

test('someone without a partner is sent to choose one', async () => {
  const api = { ...dashboardAnswers, 'GET /pokebot/': () => null };
  const { host } = renderWithHost(<DashboardPage />, { api, path: '/pokebot' });
  await waitFor(() => expect(host.location.get().pathname).toBe('/pokebot/choose'));
});

test('an outage does not look like having no partner', async () => {
  const api = { ...dashboardAnswers, 'GET /pokebot/': failure(429, 'Slow down.') };
  const { host } = renderWithHost(<DashboardPage />, { api, path: '/pokebot' });
  await screen.findByText('Slow down.');
  expect(host.location.get().pathname).toBe('/pokebot');
});

test('a core server is asked for none of the additions', async () => {
  const { host } = renderWithHost(<DashboardPage />, { api: dashboardAnswers });
  await screen.findByRole('button', { name: 'Change Avatar' });
  expect(screen.queryByRole('button', { name: 'Nickname' })).toBeNull();
  expect(JSON.stringify(host.calls)).not.toMatch(/today|raid|evolution/);
});

test('it leads with the rounds that are left, and offers no closed one', async () => {
  renderWithHost(<DashboardPage />, { api: dashboardAnswers, capabilities: ALL_CAPABILITIES });
  const today = await screen.findByRole('region', { name: 'Today' });
  const links = await within(today).findAllByRole('link');
  expect(links.map((link) => link.getAttribute('href'))).toEqual([
    '/pokebot/rescue-call',
    '/pokebot/wordle?view=daily',
    '/pokebot/sentry-duty?view=daily',
  ]);
  expect(screen.getAllByRole('heading', { level: 2 })[0]?.textContent).toBe('Today');
  expect(screen.getByRole('link', { name: /^Sentry Duty/ }).textContent).toContain(
    'Closed for today',
  );
});
