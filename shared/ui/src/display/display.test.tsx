import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Avatar } from './Avatar';
import { RoleBadges } from './RoleBadges';

test.each([
  [
    { isMember: true, isCaptain: true, isMod: true, isBoard: true },
    ['Board Member', 'Moderator', 'Captain', 'Zephyr Member'],
  ],
  [{ isMember: false }, ['User']],
])('roles %o are shown as %o', (roles, labels) => {
  render(<RoleBadges roles={roles} />);
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual(labels);
});

test('an avatar drops a picture that fails, and tries the next one', () => {
  const { rerender } = render(<Avatar name="member" src="/gone.png" />);
  fireEvent.error(screen.getByAltText(''));
  expect(screen.queryByAltText('')).toBeNull();
  rerender(<Avatar name="member" src="/new.png" />);
  expect(screen.getByAltText('').getAttribute('src')).toBe('/new.png');
});
