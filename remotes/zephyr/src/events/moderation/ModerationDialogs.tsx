import { useAtom } from 'jotai';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { LazyDialog } from '../../loading/LazyDialog';
import { moderationTaskAtom } from './moderationTaskAtom';

interface ModerationDialogsProps {
  /** The page's events as they are now. */
  events: ClubEvent[];
  /** The event was deleted or confirmed, and so is off the list. */
  onRemoved?: () => void;
}

export function ModerationDialogs({ events, onRemoved }: ModerationDialogsProps): ReactNode {
  const [task, setTask] = useAtom(moderationTaskAtom);
  if (!task) return null;

  const close = () => setTask(null);
  const latest = events.find(({ id }) => id === task.event?.id);
  function finish(): void {
    close();
    onRemoved?.();
  }

  return (
    <LazyDialog name="Event tools" load={() => import('./dialogs')} onClose={close}>
      {({ ConfirmEventDialog, DeleteEventDialog, EventFormDialog }) => {
        if (task.kind === 'create' || task.kind === 'edit') {
          return <EventFormDialog event={task.event} onClose={close} />;
        }
        const TaskDialog = task.kind === 'delete' ? DeleteEventDialog : ConfirmEventDialog;
        return <TaskDialog event={latest ?? task.event} onDone={finish} onClose={close} />;
      }}
    </LazyDialog>
  );
}
