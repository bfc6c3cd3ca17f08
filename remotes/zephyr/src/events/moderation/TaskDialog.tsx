import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { ConfirmEventDialog } from './ConfirmEventDialog';
import { DeleteEventDialog } from './DeleteEventDialog';
import { EventFormDialog } from './form/EventFormDialog';
import { PublishEventDialog } from './PublishEventDialog';
import type { ModerationTask } from './tasks';

interface TaskDialogProps {
  task: ModerationTask;
  /** The task's event as it is now, while the page still has it. */
  latest: ClubEvent | undefined;
  onRemoved: () => void;
  onClose: () => void;
}

/** These dialogs are one file, which only moderators download. */
export function TaskDialog({ task, latest, onRemoved, onClose }: TaskDialogProps): ReactNode {
  if (task.kind === 'create') return <EventFormDialog onClose={onClose} />;
  const event = latest ?? task.event;
  switch (task.kind) {
    case 'edit':
      return <EventFormDialog event={event} onClose={onClose} />;
    case 'duplicate':
      return <EventFormDialog original={event} onClose={onClose} />;
    case 'publish':
      return <PublishEventDialog event={event} onClose={onClose} />;
    case 'delete':
      return <DeleteEventDialog event={event} onDone={onRemoved} onClose={onClose} />;
    case 'confirm':
      return <ConfirmEventDialog event={event} onDone={onRemoved} onClose={onClose} />;
  }
}
