import { type ApiCall, renderWithHost } from '@guildhall/sdk/testing';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import type { Note } from '../api/api';
import { NotesPage } from './NotesPage';

const PATIENT = { timeout: 15_000 };

test('a saved note joins the list, and the field is empty for the next', async () => {
  const notes: Note[] = [];
  function save({ body }: ApiCall): Note {
    const note = { id: 'a', text: Object(body).text, author: 'member', mayRemove: true };
    notes.push(note);
    return note;
  }
  renderWithHost(<NotesPage />, {
    api: { 'GET /services/starter/notes': () => notes, 'POST /services/starter/notes': save },
  });
  await screen.findByText('No notes yet', {}, PATIENT);

  const field = screen.getByRole<HTMLInputElement>('textbox', { name: /Your note/ });
  await userEvent.type(field, 'Bring snacks{Enter}');
  expect((await screen.findByRole('listitem', {}, PATIENT)).textContent).toContain('Bring snacks');
  expect(field.value).toBe('');
});
