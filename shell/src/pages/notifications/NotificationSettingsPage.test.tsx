import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { NotificationSettingsPage } from './NotificationSettingsPage';

it('turns a topic off at once, and back on when the call fails', async () => {
  let answer: (response: Response) => void = () => {};
  const slowAnswer = new Promise((resolve) => {
    answer = resolve;
  });
  const { host } = renderWithHost(<NotificationSettingsPage />, {
    api: { ...sampleNotifications, 'PATCH /notifications/preferences/{id}': () => slowAnswer },
  });

  const events = await screen.findByRole<HTMLInputElement>('switch', { name: 'Events' });
  await userEvent.click(events);
  expect(events.checked).toBe(false);

  answer(failure(500, 'The database is away.'));
  await waitFor(() => expect(events.checked).toBe(true));
  expect(host.toasts).toEqual([
    { type: 'error', message: 'Failed to update preference. Please try again.', duration: 3000 },
  ]);
});

it('names each device, and says why this browser cannot be registered', async () => {
  renderWithHost(<NotificationSettingsPage />, { api: sampleNotifications });
  const [phone, laptop] = await screen.findAllByRole('listitem');
  expect(phone?.textContent).toMatch(/Chrome on Android.*Added 14 Sept? 2026.*21 Oct 2026/);
  expect(laptop?.textContent).toMatch(/Safari on Mac.*Last used: Never/);
  expect(screen.queryByText(/Push notifications not supported in this browser/)).not.toBeNull();
});
