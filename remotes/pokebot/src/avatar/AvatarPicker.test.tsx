import { failure, renderWithHost } from '@guildhall/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { sampleOverview } from '../samples/samplePartner';
import { AvatarPicker } from './AvatarPicker';

// No image loads from this address, so each test decides what becomes of them.
const pokemon = { ...sampleOverview.pokemon, pokemon_avatar: '/avatars/1.png' };
const answers = { 'GET /pokebot/': { ...sampleOverview, pokemon } };

async function pick(id: number, imageEvent?: 'load' | 'error'): Promise<void> {
  const option = await screen.findByRole('radio', { name: `Avatar ${id}` });
  const image = option.nextElementSibling;
  if (image && imageEvent) fireEvent[imageEvent](image);
  await userEvent.click(option);
}

function canSave(): boolean {
  return !screen.getByRole<HTMLButtonElement>('button', { name: 'Save' }).disabled;
}

test('only a different avatar that has loaded can be saved', async () => {
  renderWithHost(<AvatarPicker onClose={() => {}} />, { api: answers });
  await pick(1, 'load');
  expect(canSave()).toBe(false);
  await pick(2);
  expect(canSave()).toBe(false);
  await pick(3, 'error');
  expect(canSave()).toBe(false);
  expect(screen.getByRole('status').textContent).toBe('Avatar not available');
  await pick(4, 'load');
  expect(canSave()).toBe(true);
});

test('a failed save says why, and keeps the choice', async () => {
  const onClose = vi.fn();
  const api = {
    ...answers,
    'POST /pokebot/avatar': failure(503, 'The database is away.'),
  };
  renderWithHost(<AvatarPicker onClose={onClose} />, { api });
  await pick(4, 'load');
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));

  await screen.findByText('Failed to update avatar: The database is away.');
  expect(screen.getByRole('radio', { name: 'Avatar 4' })).toHaveProperty('checked', true);
  expect(onClose).not.toHaveBeenCalled();
});
