import { renderWithHost } from '@guildhall/sdk/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { WelcomePage } from './WelcomePage';

test('greets the user, and counts their cheers', async () => {
  renderWithHost(<WelcomePage />, { user: { nickname: 'ace' } });
  screen.getByText('Hello, ace!');

  await userEvent.click(screen.getByRole('button', { name: 'Cheer' }));
  expect(screen.getByRole('status').textContent).toBe('Cheers so far: 1');
});
