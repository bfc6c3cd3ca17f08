import { isolate } from '@guildhall/rules/common/text';
import { EVENT_XP } from '@guildhall/rules/zephyr/events';
import { describeError, useCapability, useHasApp, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, Button, Dialog } from '@guildhall/ui';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { RollCall } from './RollCall';
import { WalkInSearch } from './WalkInSearch';

interface ConfirmEventDialogProps {
  event: ClubEvent;
  onDone: () => void;
  onClose: () => void;
}

export function ConfirmEventDialog({ event, onDone, onClose }: ConfirmEventDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const paysXp = useHasApp('pokebot');
  const takesWalkIns = useCapability('event-planning');
  const confirmation = api.useMutation('post', '/zephyr/events/{id}', {
    onSuccess() {
      toast.success(paysXp ? 'Event confirmed. The XP has been handed out.' : 'Event confirmed.');
      onDone();
      return invalidate('/zephyr/events');
    },
  });

  const footer = (
    <>
      <Button variant="secondary" disabled={confirmation.isPending} onClick={onClose}>
        Not yet
      </Button>
      <Button
        icon={<CheckCheck />}
        pending={confirmation.isPending}
        onClick={() => confirmation.mutate({ params: { path: { id: event.id } } })}
      >
        Confirm Event
      </Button>
    </>
  );

  return (
    <Dialog
      title={`Who came to ${isolate(event.title)}?`}
      description={
        paysXp
          ? `Everyone on this list who has a pokebot gets ${EVENT_XP} XP. Confirming is final.`
          : 'Confirming is final.'
      }
      footer={footer}
      busy={confirmation.isPending}
      onClose={onClose}
    >
      {takesWalkIns && <WalkInSearch event={event} />}
      <RollCall event={event} />
      {confirmation.error && (
        <Alert tone="danger">{describeError(confirmation.error, 'Failed to confirm event')}</Alert>
      )}
    </Dialog>
  );
}
