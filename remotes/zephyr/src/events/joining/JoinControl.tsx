import { isolate } from '@guildhall/rules/common/text';
import { isFull, refuseJoin } from '@guildhall/rules/zephyr/events';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useInvalidate, useLoginPath, useToast, useUser } from '@guildhall/sdk';
import { Button, ButtonLink, ConfirmDialog } from '@guildhall/ui';
import { ExternalLink, Hourglass, Lock, LogOut, Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import styles from './JoinControl.module.css';
import { VisitorChoiceDialog } from './VisitorChoiceDialog';

interface JoinControlProps {
  event: ClubEvent;
  moment: Moment;
  /** Join fills the width, as the main action of a page. */
  large?: boolean;
}

/** Join or Leave for an upcoming event, or the reason why this viewer cannot. */
export function JoinControl({ event, moment, large }: JoinControlProps): ReactNode {
  const user = useUser();
  const loginPath = useLoginPath();
  const { join, leave, isPending } = useAttendance(event);
  const [dialog, setDialog] = useState<'visitor' | 'leave' | null>(null);
  const close = () => setDialog(null);
  const refusal = refuseJoin(event, user, moment);

  function button(): ReactNode {
    if (event.joined || event.waitlistPosition) {
      return (
        <Button
          variant="secondary"
          icon={<LogOut />}
          pending={isPending}
          onClick={hasOthersBehind(event) ? () => setDialog('leave') : leave}
        >
          {event.joined ? 'Leave' : 'Leave Waitlist'}
        </Button>
      );
    }
    if (refusal) {
      return (
        <p className={styles.refusal}>
          <Lock size={16} />
          <span>
            {refusal.message} {!user && <Link to={loginPath}>Login to Join</Link>}
          </span>
        </p>
      );
    }
    return (
      <Button
        size={large ? 'lg' : 'md'}
        fullWidth={large}
        icon={isFull(event) ? <Hourglass /> : <Ticket />}
        pending={isPending}
        onClick={user ? join : () => setDialog('visitor')}
      >
        {isFull(event) ? 'Join Waitlist' : 'Join'}
      </Button>
    );
  }

  return (
    <>
      {button()}
      {/* A pop-up blocker may have stopped the form from opening by itself. */}
      {event.joined && event.formLink && (
        <ButtonLink
          href={event.formLink}
          target="_blank"
          rel="noreferrer"
          variant="ghost"
          icon={<ExternalLink />}
        >
          Sign-up form
        </ButtonLink>
      )}
      {dialog === 'visitor' && <VisitorChoiceDialog event={event} onClose={close} />}
      {dialog === 'leave' && <LeaveFullEventDialog event={event} onLeave={leave} onClose={close} />}
    </>
  );
}

function hasOthersBehind({ waitlistCount, waitlistPosition }: ClubEvent): boolean {
  return (waitlistCount ?? 0) > (waitlistPosition ?? 0);
}

interface Attendance {
  join: () => void;
  leave: () => void;
  isPending: boolean;
}

function useAttendance(event: ClubEvent): Attendance {
  const toast = useToast();
  const invalidate = useInvalidate();
  const onSettled = () => invalidate('/zephyr/events');

  const joining = api.useMutation('post', '/zephyr/events/join', {
    onSuccess({ redirectUri, waitlistPosition }) {
      if (waitlistPosition) toast.info(`You're number ${waitlistPosition} on the waitlist.`);
      else toast.success(`You're going to ${isolate(event.title)}!`);
      if (redirectUri) window.open(redirectUri, '_blank', 'noopener,noreferrer');
    },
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

interface LeaveFullEventDialogProps {
  event: ClubEvent;
  onLeave: () => void;
  onClose: () => void;
}

/** With others waiting, a stray tap on Leave could not be undone by joining again. */
function LeaveFullEventDialog({ event, onLeave, onClose }: LeaveFullEventDialogProps): ReactNode {
  function leave(): void {
    onClose();
    onLeave();
  }

  return (
    <ConfirmDialog
      danger
      title={`Leave ${isolate(event.title)}?`}
      message="Your place goes to the next in line. If you join again, you start at the end of the waitlist."
      confirmLabel="Give Up My Place"
      cancelLabel="Stay"
      onConfirm={leave}
      onClose={onClose}
    />
  );
}
