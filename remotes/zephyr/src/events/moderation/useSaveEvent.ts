import { describeError, useCapability, useInvalidate, useToast } from '@guildhall/sdk';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { type EventDraft, eventBodyOf } from './eventDraft';

interface SaveEvent {
  save: (draft: EventDraft) => void;
  isPending: boolean;
  failure: string | null;
}

/** Updates `event`, or creates one when there is none. */
export function useSaveEvent(event: ClubEvent | undefined, onSaved: () => void): SaveEvent {
  const toast = useToast();
  const invalidate = useInvalidate();
  const withPlanning = useCapability('event-planning');

  async function onSuccess(): Promise<void> {
    await invalidate('/zephyr/events');
    toast.success(event ? 'Event updated.' : 'Event created.');
    onSaved();
  }
  const creation = api.useMutation('post', '/zephyr/events', { onSuccess });
  const update = api.useMutation('patch', '/zephyr/events/{id}', { onSuccess });

  function save(draft: EventDraft): void {
    const body = eventBodyOf(draft, withPlanning);
    if (event) {
      const params = { path: { id: event.id } };
      update.mutate({ params, body: { ...body, isOpenEvent: draft.isOpen } });
    } else {
      const repeatUntil = draft.repeatUntil ?? undefined;
      creation.mutate({ body: { ...body, isOpen: draft.isOpen, repeatUntil } });
    }
  }

  const { isPending, error } = event ? update : creation;
  const attempt = event ? 'Failed to update event' : 'Failed to create event';
  return { save, isPending, failure: error && describeError(error, attempt) };
}
