import { isolate } from '@guildhall/rules/common/text';
import { isFull, refuseJoin } from '@guildhall/rules/zephyr/events';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useFormDialog, useLoginPath, useUser } from '@guildhall/sdk';
import { Button, ButtonLink, ConfirmDialog, lazyDialog } from '@guildhall/ui';
import { ExternalLink, Hourglass, Lock, LogOut, Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../../api/types';
import { answersDraft, useAttendance } from './attendance';
import styles from './JoinControl.module.css';
import { VisitorChoiceDialog } from './VisitorChoiceDialog';

const AnswersDialog = lazyDialog(async () => (await import('./AnswersDialog')).AnswersDialog);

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
  const [isAsked, setAsked] = useFormDialog(answersDraft(event, 'join'));
  const close = () => setDialog(null);
  const refusal = refuseJoin(event, user, moment);

  function beginJoining(): void {
    if (!user) setDialog('visitor');
    else if (event.questions?.length) setAsked(true);
    else join();
  }

  function beginLeaving(): void {
    if (hasOthersBehind(event) || event.questions?.length) setDialog('leave');
    else leave();
  }

  function button(): ReactNode {
    if (event.joined || event.waitlistPosition) {
      return (
        <Button variant="secondary" icon={<LogOut />} pending={isPending} onClick={beginLeaving}>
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
        onClick={beginJoining}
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
          Sign-up Form
        </ButtonLink>
      )}
      {isAsked && <AnswersDialog event={event} isJoining onClose={() => setAsked(false)} />}
      {dialog === 'visitor' && <VisitorChoiceDialog event={event} onClose={close} />}
      {dialog === 'leave' && <LeaveDialog event={event} onLeave={leave} onClose={close} />}
    </>
  );
}

function hasOthersBehind({ waitlistCount, waitlistPosition }: ClubEvent): boolean {
  return (waitlistCount ?? 0) > (waitlistPosition ?? 0);
}

interface LeaveDialogProps {
  event: ClubEvent;
  onLeave: () => void;
  onClose: () => void;
}

/** With others waiting or answers given, a stray tap on Leave could not be undone by joining again. */
function LeaveDialog({ event, onLeave, onClose }: LeaveDialogProps): ReactNode {
  function leave(): void {
    onClose();
    onLeave();
  }

  const consequences = [
    hasOthersBehind(event) &&
      'Your place goes to the next in line. If you join again, you start at the end of the waitlist.',
    event.questions?.length && 'Your answers are deleted.',
  ];
  return (
    <ConfirmDialog
      danger
      title={`Leave ${isolate(event.title)}?`}
      message={consequences.filter(Boolean).join(' ')}
      confirmLabel="Give Up My Place"
      cancelLabel="Stay"
      onConfirm={leave}
      onClose={onClose}
    />
  );
}
