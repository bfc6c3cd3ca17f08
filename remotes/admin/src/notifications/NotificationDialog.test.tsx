import { renderWithHost } from '@guildhall/sdk/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { NotificationDialog } from './NotificationDialog';

test.each([
  [{ id: 2, username: 'member' }, 0, /not delivered, because member has turned this topic off/],
  ['everyone' as const, 2, /sent to 2 of 3 users/],
  ['everyone' as const, 3, /sent successfully to all users/],
])('to %o, with %i reached, it says who got it', async (to, inboxes, sentence) => {
  const answer = { success: true, delivered: inboxes > 0, inboxes, addressed: 3 };
  renderWithHost(<NotificationDialog to={to} onClose={vi.fn()} />, {
    api: {
      'POST /admin/users/notification': answer,
      'POST /admin/users/notification/user/{id}': answer,
    },
  });
  await userEvent.type(screen.getByLabelText('Title'), 'Hi');
  await userEvent.type(screen.getByLabelText('Message'), 'Yo');
  await userEvent.click(screen.getByRole('button', { name: 'Send' }));
  expect(await screen.findByText(sentence)).toBeTruthy();
});
