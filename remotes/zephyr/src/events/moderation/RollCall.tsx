import { counted } from '@guildhall/rules/common/counted';
import { describeError, useHasApp, useInvalidate } from '@guildhall/sdk';
import { ConfirmDialog, IconButton, Name, Section } from '@guildhall/ui';
import { UserMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { Attendee, ClubEvent } from '../../api/types';
import { attendeesOf } from '../attendeesOf';
import { PeopleList } from './PeopleList';

/** The attendees, from whom a moderator removes those who did not come. */
export function RollCall({ event }: { event: ClubEvent }): ReactNode {
  const invalidate = useInvalidate();
  const [absentee, setAbsentee] = useState<Attendee | null>(null);
  const paysXp = useHasApp('pokebot');
  const attendees = attendeesOf(event);
  const removal = api.useMutation('delete', '/zephyr/events/{id}/attendees/{userId}', {
    onSuccess: () => invalidate('/zephyr/events').then(() => setAbsentee(null)),
  });

  function ask(attendee: Attendee): void {
    removal.reset();
    setAbsentee(attendee);
  }

  function removeButton(attendee: Attendee): ReactNode {
    if (attendee.user_id === 0) return null;
    return (
      <IconButton
        label={`Remove ${attendee.name}`}
        icon={<UserMinus />}
        onClick={() => ask(attendee)}
      />
    );
  }

  return (
    <Section level={3} title={counted(attendees.length, 'attendee')}>
      <PeopleList
        label="Roll call"
        people={attendees}
        empty="No attendees..."
        action={removeButton}
      />
      {absentee && (
        <ConfirmDialog
          danger
          title={
            <>
              Remove <Name>{absentee.name}</Name>?
            </>
          }
          message={paysXp ? 'They will get no XP for this event.' : 'They will count as absent.'}
          confirmLabel="Remove"
          pending={removal.isPending}
          error={removal.error && describeError(removal.error)}
          onConfirm={() =>
            removal.mutate({ params: { path: { id: event.id, userId: absentee.user_id } } })
          }
          onClose={() => setAbsentee(null)}
        />
      )}
    </Section>
  );
}
