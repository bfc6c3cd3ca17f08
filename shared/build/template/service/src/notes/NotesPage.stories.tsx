import { failure, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import type { Note } from '../api/api';
import { NotesPage } from './NotesPage';

const meta = {
  title: 'Starter/NotesPage',
  component: NotesPage,
  decorators: [withHost()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NotesPage>;
export default meta;

function answering(answer: Note[] | Response): StoryObj<typeof meta> {
  return { parameters: { host: { api: { 'GET /services/starter/notes': answer } } } };
}

export const WithNotes = answering([
  { id: 'b', text: 'Who has a spare controller?', author: 'member', mayRemove: true },
  { id: 'a', text: 'Practice starts at seven.', author: 'captain', mayRemove: false },
]);

export const Empty = answering([]);

export const ServiceDown = answering(failure(502, 'The starter service is not answering.'));
