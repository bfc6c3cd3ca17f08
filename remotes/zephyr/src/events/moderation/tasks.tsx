import { moderates } from '@guildhall/rules/common/access';
import { refuseConfirm } from '@guildhall/rules/zephyr/events';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useUser } from '@guildhall/sdk';
import { Alert, Button } from '@guildhall/ui';
import { atom, useSetAtom } from 'jotai';
import { CheckCheck, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { ToolButton } from '../ToolButton';

type ModerationTask =
  { kind: 'create'; event?: undefined } | { kind: 'edit' | 'delete' | 'confirm'; event: ClubEvent };

/**
 * The dialog that a moderator has open. It belongs to the page and not to a card, which a live
 * update may move or remove while they type.
 */
export const moderationTaskAtom = atom<ModerationTask | null>(null);

moderationTaskAtom.onMount = (setTask) => () => setTask(null);

/** Starts the name of an event form's draft. The event's id or `new` follows. */
export const EVENT_DRAFT = 'zephyr.event.';

export function CreateEventButton(): ReactNode {
  const setTask = useSetAtom(moderationTaskAtom);
  return (
    <Button icon={<Plus />} onClick={() => setTask({ kind: 'create' })}>
      Create Event
    </Button>
  );
}

export function ModeratorButtons({
  event,
  iconOnly,
}: {
  event: ClubEvent;
  iconOnly?: boolean;
}): ReactNode {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  if (!user || !moderates(user)) return null;

  return (
    <>
      <ToolButton
        label="Edit"
        icon={<Pencil />}
        iconOnly={iconOnly}
        onClick={() => setTask({ kind: 'edit', event })}
      />
      <ToolButton
        label="Delete"
        icon={<Trash2 />}
        iconOnly={iconOnly}
        onClick={() => setTask({ kind: 'delete', event })}
      />
    </>
  );
}

/** Asks moderators to confirm an event that has passed. Others see nothing. */
export function ConfirmPrompt({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  if (!user || !moderates(user) || event.confirmed || refuseConfirm(event, moment)) return null;

  const confirm = (
    <Button size="sm" icon={<CheckCheck />} onClick={() => setTask({ kind: 'confirm', event })}>
      Confirm Event
    </Button>
  );
  return (
    <Alert tone="warning" action={confirm}>
      This event has passed. A moderator needs to confirm the event.
    </Alert>
  );
}
