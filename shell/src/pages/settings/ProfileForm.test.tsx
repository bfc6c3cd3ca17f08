import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { ProfileForm } from './ProfileForm';

const saved = {
  nickname: 'Sparky',
  name: '',
  email: '',
  bio: '',
  showName: false,
  showBadges: true,
};

it('refuses to submit with an error, and Reset restores what was saved', async () => {
  const { host } = renderWithHost(<ProfileForm saved={saved} />);
  const nickname = screen.getByLabelText<HTMLInputElement>('Nickname');
  await userEvent.type(nickname, '!{Enter}');
  expect(screen.getByRole('status').textContent).toMatch('Please fix the validation errors');
  expect(host.calls).toEqual([]);
  expect(host.isBlocked()).toBe(true);

  await userEvent.click(screen.getByRole('button', { name: 'Reset' }));
  expect(nickname.value).toBe('Sparky');
  expect(host.isBlocked()).toBe(false);
});

it("keeps what was typed when a save fails, and shows the server's reason", async () => {
  renderWithHost(<ProfileForm saved={saved} />, {
    api: { 'POST /user/profile': failure(503, 'The database is away.') },
  });
  const bio = screen.getByLabelText<HTMLTextAreaElement>('Bio');
  await userEvent.type(bio, 'Hi');
  await userEvent.click(screen.getByRole('button', { name: 'Save Changes' }));

  const message = 'Failed to update profile. Please try again. The database is away.';
  await screen.findByText(message);
  expect(bio.value).toBe('Hi');
});
