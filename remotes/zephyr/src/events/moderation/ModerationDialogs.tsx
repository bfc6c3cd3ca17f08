import { moderates } from '@guildhall/rules/common/access';
import { useUser, useWaitingDraft } from '@guildhall/sdk';
import { useAtom, useSetAtom } from 'jotai';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ClubEvent } from '../../api/types';
import { LazyDialog } from '../../loading/LazyDialog';
import { EVENT_DRAFT, moderationTaskAtom } from './tasks';

interface ModerationDialogsProps {
  /** The page's events as they are now. */
  events: ClubEvent[];
  /** The event was deleted or confirmed, and so is off the list. */
  onRemoved?: () => void;
}

/** Opens the form that was half filled when the page was reloaded, or the session ended. */
function useReopenedForm(events: ClubEvent[]): void {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  const waiting = useRef(useWaitingDraft(EVENT_DRAFT));
  useEffect(() => {
    const event = events.find(({ id }) => `${id}` === waiting.current);
    if (!user || !moderates(user) || (!event && waiting.current !== 'new')) return;
    waiting.current = undefined;
    setTask(event ? { kind: 'edit', event } : { kind: 'create' });
  });
}

export function ModerationDialogs({ events, onRemoved }: ModerationDialogsProps): ReactNode {
  const [task, setTask] = useAtom(moderationTaskAtom);
  useReopenedForm(events);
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
          return <EventFormDialog event={latest ?? task.event} onClose={close} />;
        }
        const TaskDialog = task.kind === 'delete' ? DeleteEventDialog : ConfirmEventDialog;
        return <TaskDialog event={latest ?? task.event} onDone={finish} onClose={close} />;
      }}
    </LazyDialog>
  );
}
