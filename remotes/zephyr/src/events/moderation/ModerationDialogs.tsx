import { moderates } from '@guildhall/rules/common/access';
import { useUser, useWaitingDraft } from '@guildhall/sdk';
import { lazyDialog } from '@guildhall/ui';
import { useAtom, useSetAtom } from 'jotai';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ClubEvent } from '../../api/types';
import { draftNameOf, EVENT_DRAFT, moderationTaskAtom } from './tasks';

const TaskDialog = lazyDialog(async () => (await import('./TaskDialog')).TaskDialog);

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
    if (!moderates(user) || waiting.current === undefined) return;
    const name = EVENT_DRAFT + waiting.current;
    const edited = events.find((event) => draftNameOf(event) === name);
    const original = events.find((event) => draftNameOf(undefined, event) === name);
    if (edited) setTask({ kind: 'edit', event: edited });
    else if (original) setTask({ kind: 'duplicate', event: original });
    else if (name === draftNameOf()) setTask({ kind: 'create' });
    else return;
    waiting.current = undefined;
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

  return <TaskDialog task={task} latest={latest} onRemoved={finish} onClose={close} />;
}
