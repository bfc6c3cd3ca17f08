import { useLive } from '@guildhall/sdk';
import { Card, CardList, EmptyState, Loaded, Page, PageHeader, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { NoteForm } from './NoteForm';
import { NoteRow } from './NoteRow';

export function NotesPage(): ReactNode {
  const notes = api.useQuery('get', '/services/starter/notes');
  useLive('services/starter/notes', ['/services/starter/notes']);

  return (
    <Page width="medium">
      <PageHeader hero title="Starter" subtitle="Leave a note for the club." />
      <Stack>
        <Card>
          <NoteForm />
        </Card>
        <Loaded query={notes} height={200} title="Failed to load the notes">
          {(list) =>
            list.length === 0 ? (
              <EmptyState compact title="No notes yet" />
            ) : (
              <CardList>
                {list.map((note) => (
                  <NoteRow key={note.id} note={note} />
                ))}
              </CardList>
            )
          }
        </Loaded>
      </Stack>
    </Page>
  );
}
