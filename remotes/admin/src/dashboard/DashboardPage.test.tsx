import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { coreAnswers } from '../samples/sampleDashboard';
import { sampleCaptain, sampleMember } from '../samples/sampleUsers';
import { DashboardPage } from './DashboardPage';

function press(name: string): Promise<void> {
  return userEvent.click(screen.getByText(name, { selector: 'button' }));
}

test('on a core server it searches and pages by itself, and sends no addition', async () => {
  const crowd = Array.from({ length: 29 }, (_, index) => ({ ...sampleMember, id: 10 + index }));
  const { host } = renderWithHost(<DashboardPage />, {
    api: { ...coreAnswers, 'GET /admin/users': { users: [...crowd, sampleCaptain] } },
  });
  await screen.findByText('Showing 30 of 30 users, page 1 of 3');
  expect(document.querySelectorAll('article')).toHaveLength(12);

  await userEvent.type(screen.getByLabelText('Search users'), 'VOLT');
  await screen.findByText('Showing 1 of 30 users');
  screen.getByRole('article', { name: 'captain' });
  expect(host.calls.map(({ path }) => path).sort()).toEqual([
    '/admin/users',
    '/pokebot/season/info',
  ]);

  await press('Finish Season');
  await userEvent.click(within(screen.getByRole('dialog')).getByText('Finish Season'));
  await waitFor(() => expect(host.toasts).toHaveLength(1));
  expect(host.toasts[0]?.message).toBe('Season 3 has begun! Archived 2 Pokémon.');
  expect(host.calls.flatMap(({ query }) => Object.keys(query))).toEqual([]);
  expect(host.calls.filter(({ headers }) => headers.has('idempotency-key'))).toEqual([]);
});

test('a failed role sync or test notification says what failed and why', async () => {
  const { host } = renderWithHost(<DashboardPage />, {
    api: {
      ...coreAnswers,
      'POST /user/sync-all-discord-roles': failure(502, 'Discord answered 403.'),
      'POST /admin/send-test-notification': failure(503, 'The database is away.'),
    },
  });
  await press('Sync All Discord Roles');
  await press('Send Test Notification');

  await waitFor(() => expect(host.toasts).toHaveLength(2));
  expect(host.toasts.map(({ message }) => message)).toEqual([
    'Failed to sync Discord roles: Discord answered 403.',
    'Failed to send test notification: The database is away.',
  ]);
});

test('says nothing of an app that the club does not have, and does not call it', async () => {
  const { host } = renderWithHost(<DashboardPage />, {
    capabilities: ['apps', 'app:zephyr'],
    api: { 'GET /admin/users': { users: [{ ...sampleCaptain, pokebot_pokemon: null }] } },
  });
  const card = await screen.findByRole('article', { name: 'captain' });

  expect(card.textContent).toContain('token');
  expect(document.body.textContent).not.toMatch(/season|Pokémon|XP|reroll/i);
  expect(host.calls.map(({ path }) => path)).toEqual(['/admin/users']);
});
