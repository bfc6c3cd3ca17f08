import { renderWithHost } from '@guildhall/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { SampleShell } from '../../samples/SampleShell';
import { DiscordPage } from './DiscordPage';

const api = { 'GET /user/committee-roles': { committee_roles: [] } };

const page = (
  <SampleShell>
    <DiscordPage />
  </SampleShell>
);

afterEach(() => vi.useRealTimers());

it('reminds to sync again 30 days after a dismissal', () => {
  function remindsOn(day: string): boolean {
    vi.setSystemTime(new Date(day));
    const { unmount } = renderWithHost(page, { api });
    const dismiss = screen.queryByRole('button', { name: 'Dismiss' });
    if (dismiss) fireEvent.click(dismiss);
    unmount();
    return dismiss !== null;
  }
  expect(['2026-10-01', '2026-10-30', '2026-10-31'].map(remindsOn)).toEqual([true, false, true]);
});

it('offers to connect an account that has no Discord id', () => {
  renderWithHost(page, { user: { discordId: '' } });
  expect(screen.queryByRole('button', { name: 'Connect with Discord' })).not.toBeNull();
});
