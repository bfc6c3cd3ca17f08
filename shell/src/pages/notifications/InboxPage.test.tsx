import { renderWithHost, type TestHost } from '@guildhall/sdk/testing';
import { act, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { setVisibility } from '../../samples/isolateBrowser';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { InboxPage } from './InboxPage';

afterEach(() => void vi.restoreAllMocks());

const notifications = [32, 31].map((id) => ({
  id,
  topic: 'general',
  title: `News ${id}`,
  message: 'Hi',
  url: null,
  created_at: '2026-10-22T08:30:00Z',
  read: false,
}));
const api = {
  ...sampleNotifications,
  'GET /notifications/inbox': { notifications, has_more: true },
};
const marked = (host: TestHost) =>
  host.calls.filter(({ method }) => method === 'POST').map(({ body }) => body);

test('only what was shown is marked read, and not before the tab is looked at', async () => {
  setVisibility('hidden');
  const { host } = renderWithHost(<InboxPage />, { api });
  await screen.findByText('News 31');
  await act(async () => {});
  expect(marked(host)).toEqual([]);

  act(() => setVisibility('visible'));
  await expect.poll(() => marked(host)).toEqual([{ from: 31, up_to: 32 }]);
});
