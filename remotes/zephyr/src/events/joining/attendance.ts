import { isolate } from '@guildhall/rules/common/text';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { api } from '../../api/api';
import type { ClubEvent, EventJoined } from '../../api/types';

export function answersDraft(event: ClubEvent, purpose: 'join' | 'change'): string {
  return `zephyr.answers.${event.id}.${purpose}`;
}

/** Says how joining went, and opens the event's form if it has one. */
export function useWelcome(event: ClubEvent): (joined: EventJoined) => void {
  const toast = useToast();
  return ({ redirectUri, waitlistPosition }) => {
    if (waitlistPosition) toast.info(`You're number ${waitlistPosition} on the waitlist.`);
    else toast.success(`You're going to ${isolate(event.title)}!`);
    if (redirectUri) window.open(redirectUri, '_blank', 'noopener,noreferrer');
  };
}

interface Attendance {
  join: () => void;
  leave: () => void;
  isPending: boolean;
}

export function useAttendance(event: ClubEvent): Attendance {
  const toast = useToast();
  const invalidate = useInvalidate();
  const onSettled = () => invalidate('/zephyr/events');

  const joining = api.useMutation('post', '/zephyr/events/join', {
    onSuccess: useWelcome(event),
    onError: (error) => toast.failure(error),
    onSettled,
  });
  const leaving = api.useMutation('delete', '/zephyr/events/leave', {
    onSuccess: () =>
      toast.info(`You left ${event.joined ? isolate(event.title) : 'the waitlist'}.`),
    onError: (error) => toast.failure(error),
    onSettled,
  });

  const body = { eventId: event.id };
  return {
    join: () => joining.mutate({ body }),
    leave: () => leaving.mutate({ body }),
    isPending: joining.isPending || leaving.isPending,
  };
}
