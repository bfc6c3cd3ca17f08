import { type ApiCall, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import type { Schemas } from '../api/api';
import { ALL_CAPABILITIES, sampleSeason } from '../samples/samplePartner';
import { LeaderboardPage } from './LeaderboardPage';

function entry(username: string, rank: number): Schemas['LeaderboardEntry'] {
  const record = { level: 5, wins: 0, guesses: 0, losses: 0, experience: 125 };
  const partner = { pokemon_name: 'Eevee', pokemon_avatar: '', sprite: '', is_shiny: false };
  return { username, rank, owner_id: rank, owned: username === 'member', ...record, ...partner };
}

const api = {
  'GET /pokebot/season/info': sampleSeason,
  'GET /pokebot/season/winners': { seasons: [] },
  'GET /pokebot/leaderboard': ({ query }: ApiCall) =>
    query.find === 'me' || query.page === '3'
      ? { leaderboard: [entry('member', 117)], page: 3 }
      : { leaderboard: [entry('captain', 1)], page: 1, has_next: true },
};

test('Find Me turns to the page that I am on, and takes me to my row', async () => {
  renderWithHost(<LeaderboardPage />, { api, capabilities: ALL_CAPABILITIES });
  await userEvent.click(await screen.findByRole('button', { name: 'Find Me' }));
  await screen.findByText('You');
  await waitFor(() => expect(document.activeElement?.textContent).toMatch(/^Rank 117member/));
});

test('Find Me says so when a core server does not list me', async () => {
  const { host } = renderWithHost(<LeaderboardPage />, { api });
  await userEvent.click(await screen.findByRole('button', { name: 'Find Me' }));
  const message = "You don't have a Pokébot on the leaderboard yet!";
  await waitFor(() => expect(host.toasts).toEqual([{ type: 'info', message, duration: 3000 }]));
  expect(host.calls.map((call) => call.path)).not.toContain('/pokebot/season/winners');
});

test('a season that the club has named shows at once, without a call of its own', async () => {
  const club = { season: { name: 'Winter Cup', endsOn: '2026-10-25' } };
  const { host } = renderWithHost(<LeaderboardPage />, { api, club });
  expect(screen.getByRole('region', { name: 'Season' }).textContent).toMatch(
    /Winter Cup.*3 days left/,
  );
  await screen.findByRole('region', { name: 'Rankings' });
  expect(host.calls.map((call) => call.path)).toEqual(['/pokebot/leaderboard']);
});

test('only a partner past the starting XP has a medal', async () => {
  const leaderboard = [{ ...entry('captain', 1), experience: 135 }, entry('board', 2)];
  renderWithHost(<LeaderboardPage />, {
    api: { ...api, 'GET /pokebot/leaderboard': { leaderboard } },
  });
  const rankings = await screen.findByRole('region', { name: 'Rankings' });
  expect(rankings.querySelectorAll('[data-rank]')).toHaveLength(1);
  expect(screen.getByRole('list', { name: 'Top three' }).children).toHaveLength(1);
});

test('a season in which nobody has scored has no podium', async () => {
  renderWithHost(<LeaderboardPage />, { api });
  await screen.findByRole('region', { name: 'Rankings' });
  expect(screen.queryByRole('list', { name: 'Top three' })).toBeNull();
});
