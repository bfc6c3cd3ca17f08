import { moderates } from '@guildhall/rules/common/access';
import { refuseConfirm } from '@guildhall/rules/zephyr/events';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { useUser } from '@guildhall/sdk';
import { Alert, Button } from '@guildhall/ui';
import { useSetAtom } from 'jotai';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';
import { moderationTaskAtom } from './moderationTaskAtom';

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
