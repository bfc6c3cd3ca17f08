import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { dashboardAnswers } from '../samples/samplePartner';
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

test('a core server is offered no nickname', async () => {
  renderWithHost(<DashboardPage />, { api: dashboardAnswers });
  await screen.findByRole('button', { name: 'Change Avatar' });
  expect(screen.queryByRole('button', { name: 'Nickname' })).toBeNull();
});
