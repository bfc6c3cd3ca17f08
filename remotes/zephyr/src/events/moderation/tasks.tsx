import { moderates } from '@guildhall/rules/common/access';
import { refuseConfirm } from '@guildhall/rules/zephyr/events';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useCapability, useUser } from '@guildhall/sdk';
import { Alert, Button, ButtonLink } from '@guildhall/ui';
import { atom, useSetAtom } from 'jotai';
import { CheckCheck, ClipboardList, Copy, Pencil, Plus, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../../api/types';
import { ToolButton } from '../ToolButton';

export type ModerationTask =
  | { kind: 'create'; event?: undefined }
  | { kind: 'edit' | 'duplicate' | 'publish' | 'delete' | 'confirm'; event: ClubEvent };

/**
 * The dialog that a moderator has open. It belongs to the page and not to a card, which a live
 * update may move or remove while they type.
 */
export const moderationTaskAtom = atom<ModerationTask | null>(null);

moderationTaskAtom.onMount = (setTask) => () => setTask(null);

/** Starts the name of an event form's draft. */
export const EVENT_DRAFT = 'zephyr.event.';

export function draftNameOf(edited?: ClubEvent, original?: ClubEvent): string {
  return `${EVENT_DRAFT}${original ? `copy-${original.id}` : (edited?.id ?? 'new')}`;
}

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
  if (!moderates(user)) return null;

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

/** For an event's own page. These stay when it has been confirmed. */
export function OrganiserButtons({ event }: { event: ClubEvent }): ReactNode {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  if (!useCapability('event-organising') || !moderates(user)) return null;

  return (
    <>
      <ButtonLink
        as={Link}
        to={`/zephyr/events/${event.id}/guests`}
        variant="accent"
        size="sm"
        icon={<ClipboardList />}
      >
        Organise
      </ButtonLink>
      <ToolButton
        label="Duplicate"
        icon={<Copy />}
        onClick={() => setTask({ kind: 'duplicate', event })}
      />
    </>
  );
}

/** Only moderators are sent drafts. */
export function PublishPrompt({ event }: { event: ClubEvent }): ReactNode {
  const setTask = useSetAtom(moderationTaskAtom);
  if (!event.draft) return null;

  const publish = (
    <Button size="sm" icon={<Send />} onClick={() => setTask({ kind: 'publish', event })}>
      Publish
    </Button>
  );
  return <Alert action={publish}>This is a draft. Only moderators can see it.</Alert>;
}

/** Asks moderators to confirm an event that has passed. Others see nothing. */
export function ConfirmPrompt({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const user = useUser();
  const setTask = useSetAtom(moderationTaskAtom);
  if (!moderates(user) || event.draft || event.confirmed) return null;
  if (refuseConfirm(event, moment)) return null;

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
