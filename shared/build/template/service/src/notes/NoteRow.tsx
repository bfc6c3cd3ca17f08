import { useInvalidate, useToast } from '@guildhall/sdk';
import { IconButton } from '@guildhall/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Note } from '../api/api';
import styles from './NoteRow.module.css';

export function NoteRow({ note }: { note: Note }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const removal = api.useMutation('delete', '/services/starter/notes/{id}', {
    onSuccess: () => invalidate('/services/starter/notes'),
    onError: (error) => toast.failure(error, 'Failed to remove the note'),
  });

  return (
    <li>
      <div className={styles.row}>
        <div className={styles.note}>
          <p>{note.text}</p>
          <small className={styles.author}>{note.author}</small>
        </div>
        {note.mayRemove && (
          <IconButton
            label="Remove"
            icon={<Trash2 />}
            pending={removal.isPending}
            onClick={() => removal.mutate({ params: { path: { id: note.id } } })}
          />
        )}
      </div>
    </li>
  );
}
