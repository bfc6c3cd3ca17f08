import { useInvalidate, useToast } from '@guildhall/sdk';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';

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
    onSuccess({ redirectUri, waitlistPosition }) {
      if (waitlistPosition) toast.info(`You're number ${waitlistPosition} on the waitlist.`);
      else toast.success(`You're going to ${event.title}!`);
      if (redirectUri) window.open(redirectUri, '_blank', 'noopener,noreferrer');
    },
    onError: (error) => toast.failure(error),
    onSettled,
  });
  const leaving = api.useMutation('delete', '/zephyr/events/leave', {
    onSuccess: () => toast.info(`You left ${event.joined ? event.title : 'the waitlist'}.`),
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
