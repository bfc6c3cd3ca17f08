import { isolate } from '@guildhall/rules/common/text';
import { EVENT_XP } from '@guildhall/rules/zephyr/events';
import { describeError, useCapability, useHasApp, useInvalidate, useToast } from '@guildhall/sdk';
import { Alert, Button, Checkbox, Dialog, Loaded } from '@guildhall/ui';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { DoorList } from '../organising/DoorList';
import { useGuests } from '../organising/useGuests';
import { AddPerson } from './AddPerson';
import { RollCall } from './RollCall';

interface ConfirmEventDialogProps {
  event: ClubEvent;
  onDone: () => void;
  onClose: () => void;
}

export function ConfirmEventDialog({ event, onDone, onClose }: ConfirmEventDialogProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const paysXp = useHasApp('pokebot');
  const hasDoor = useCapability('event-organising');
  const guests = useGuests(event.id, hasDoor);
  const [countsEveryone, setCountsEveryone] = useState(false);
  const wasDoorUsed = guests.data?.attendees.some((guest) => guest.checkedInAt) === true;
  const goesByDoor = wasDoorUsed && !countsEveryone;
  const confirmation = api.useMutation('post', '/zephyr/events/{id}', {
    onSuccess() {
      toast.success(paysXp ? 'Event confirmed. The XP has been handed out.' : 'Event confirmed.');
      onDone();
      return invalidate('/zephyr/events');
    },
  });

  function confirm(): void {
    // The server is told what this dialog showed, whatever a helper has done since.
    const came = goesByDoor ? 'checked-in' : 'everyone';
    confirmation.mutate({ params: { path: { id: event.id }, query: hasDoor ? { came } : {} } });
  }

  const footer = (
    <>
      <Button variant="secondary" disabled={confirmation.isPending} onClick={onClose}>
        Not Yet
      </Button>
      <Button
        icon={<CheckCheck />}
        disabled={hasDoor && !guests.data}
        pending={confirmation.isPending}
        onClick={confirm}
      >
        Confirm Event
      </Button>
    </>
  );
  const who = goesByDoor ? 'who is checked in and' : 'on this list who';
  const everyone = (
    <Checkbox
      label="Count everyone on the list"
      description="Also those who were not checked in at the door."
      checked={countsEveryone}
      onChange={({ target }) => setCountsEveryone(target.checked)}
    />
  );

  return (
    <Dialog
      title={`Who came to ${isolate(event.title)}?`}
      description={
        paysXp
          ? `Everyone ${who} has a pokebot gets ${EVENT_XP} XP. Confirming is final.`
          : 'Confirming is final.'
      }
      footer={footer}
      busy={confirmation.isPending}
      onClose={onClose}
    >
      {confirmation.error && (
        <Alert tone="danger">{describeError(confirmation.error, 'Failed to confirm event')}</Alert>
      )}
      {wasDoorUsed && everyone}
      {hasDoor ? (
        <Loaded query={guests} height={200} compact level={3}>
          {(list) =>
            goesByDoor ? <DoorList event={event} guests={list} /> : <SignUps event={event} />
          }
        </Loaded>
      ) : (
        <SignUps event={event} />
      )}
    </Dialog>
  );
}

/** Where nobody kept the door, the list is put right by hand. */
function SignUps({ event }: { event: ClubEvent }): ReactNode {
  const takesWalkIns = useCapability('event-planning');

  function addWalkIn(userId: number): Promise<unknown> {
    const params = { path: { id: event.id } };
    return api.client.POST('/zephyr/events/{id}/attendees', { params, body: { userId } });
  }

  return (
    <>
      {takesWalkIns && <AddPerson event={event} label="Add a walk-in" add={addWalkIn} />}
      <RollCall event={event} />
    </>
  );
}
