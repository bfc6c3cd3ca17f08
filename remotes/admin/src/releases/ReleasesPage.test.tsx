import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { sampleHalted, sampleZephyr } from '../samples/sampleReleases';
import { ReleasesPage } from './ReleasesPage';

const list = { 'GET /releases': { remotes: [sampleZephyr] } };

test('shows failures and reasons, and offers only a release that passes the gate', async () => {
  renderWithHost(<ReleasesPage />, { api: list });
  await screen.findByText('Crashed 14 times');
  screen.getByText('The server has no operation GET /zephyr/polls.');
  expect(screen.getAllByRole('button', { name: 'Promote' })).toHaveLength(1);

  await userEvent.click(screen.getByRole('button', { name: 'Show All 4 Releases' }));
  expect(screen.getAllByRole('button', { name: 'Promote' })).toHaveLength(2);
});

test('a rollback names the release that it leaves, and a refusal stays in the dialog', async () => {
  const refusal = failure(409, 'It is no longer the live release.');
  const { host } = renderWithHost(<ReleasesPage />, {
    api: { ...list, 'POST /releases/zephyr/rollback': refusal },
  });
  await userEvent.click(await screen.findByRole('button', { name: 'Roll Back' }));
  const dialog = within(screen.getByRole('dialog'));
  await userEvent.click(dialog.getByRole('button', { name: 'Roll Back' }));

  await dialog.findByText('It is no longer the live release.');
  expect(host.calls.find((call) => call.method === 'POST')?.query).toEqual({
    from: sampleZephyr.live,
  });
});

test('a halted release says why, and withdrawing it leaves the live one alone', async () => {
  const { host } = renderWithHost(<ReleasesPage />, {
    api: { 'GET /releases': { remotes: [sampleHalted] }, 'POST /releases/pokebot/rollback': {} },
  });
  await screen.findByText(/It failed for 3 of its 4 users/);
  await userEvent.click(screen.getByRole('button', { name: 'Withdraw' }));
  await userEvent.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Withdraw' }),
  );

  const sent = () => host.calls.find((call) => call.method === 'POST')?.query;
  await expect.poll(sent).toEqual({ from: sampleHalted.partial?.version });
});
