import { counted } from '@guildhall/rules/counted';
import { describeError, useInvalidate } from '@guildhall/sdk';
import { Avatar, ConfirmDialog, IconButton, Section } from '@guildhall/ui';
import { UserMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { Attendee, ClubEvent } from '../../api/types';
import { attendeesOf } from '../attendeesOf';
import styles from './people.module.css';

/** The attendees, from whom a moderator removes those who did not come. */
export function RollCall({ event }: { event: ClubEvent }): ReactNode {
  const invalidate = useInvalidate();
  const [absentee, setAbsentee] = useState<Attendee | null>(null);
  const attendees = attendeesOf(event);
  const removal = api.useMutation('delete', '/zephyr/events/{id}/attendees/{userId}', {
    onSuccess: () => invalidate('/zephyr/events').then(() => setAbsentee(null)),
  });

  function ask(attendee: Attendee): void {
    removal.reset();
    setAbsentee(attendee);
  }

  return (
    <Section level={3} title={counted(attendees.length, 'attendee')}>
      {attendees.length === 0 ? (
        <p className={styles.note}>No attendees...</p>
      ) : (
        <ul className={styles.people}>
          {attendees.map((attendee) => (
            <li key={attendee.key}>
              <Avatar src={attendee.profile_picture} name={attendee.name} size={32} pixelated />
              <span className={styles.name}>{attendee.name}</span>
              {attendee.user_id !== 0 && (
                <IconButton
                  label={`Remove ${attendee.name}`}
                  icon={<UserMinus />}
                  onClick={() => ask(attendee)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {absentee && (
        <ConfirmDialog
          danger
          title={`Remove ${absentee.name}?`}
          message="They will get no XP for this event."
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
