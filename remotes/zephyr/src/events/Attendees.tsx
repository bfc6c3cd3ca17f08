import { counted } from '@guildhall/rules/common/counted';
import { useLoginPath, useUser } from '@guildhall/sdk';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../api/types';
import { PersonChip } from '../people/PersonChip';
import styles from './Attendees.module.css';
import { attendeesOf } from './attendeesOf';
import { ExpandButton } from './ExpandButton';

const PREVIEW_COUNT = 5;

interface AttendeesProps {
  event: ClubEvent;
  isOver: boolean;
  /** Starts with the first few names, to keep a card short. */
  preview?: boolean;
}

/** How many are going and, for a signed-in user, who they are. */
export function Attendees({ event, isOver, preview }: AttendeesProps): ReactNode {
  const user = useUser();
  const [isExpanded, setExpanded] = useState(false);
  const attendees = user ? attendeesOf(event) : [];
  const isLong = preview && attendees.length > PREVIEW_COUNT;
  const shown = isLong && !isExpanded ? attendees.slice(0, PREVIEW_COUNT) : attendees;

  return (
    <div className={styles.attendees}>
      <div className={styles.top}>
        <p className={styles.count}>
          <Users size={16} />
          <span>
            <strong>{counted(event.attendeesCount, 'attendee')}</strong>
            {!isOver && describeRoom(event)}
          </span>
        </p>
        {isLong && (
          <ExpandButton isExpanded={isExpanded} onChange={setExpanded}>
            {isExpanded ? 'Show Fewer' : 'Show All'}
          </ExpandButton>
        )}
      </div>
      {!user && !preview && event.attendeesCount > 0 && <LoginToSee />}
      {user && event.attendeesCount === 0 && <p className={styles.note}>No attendees...</p>}
      {user && event.attendeesCount > 0 && attendees.length === 0 && (
        <p className={styles.note}>
          Names show to attendees, and to people in the club's Discord server.
        </p>
      )}
      {shown.length > 0 && (
        <ul aria-label="Attendees" className={styles.panel}>
          {shown.map(({ key, user_id, name, profile_picture }) => (
            <li key={key}>
              <PersonChip
                userId={user_id}
                name={name}
                picture={profile_picture}
                isViewer={user_id === user?.id}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function LoginToSee(): ReactNode {
  return (
    <p className={styles.note}>
      <Link to={useLoginPath()}>Log in</Link> to see who they are.
    </p>
  );
}

function describeRoom({ capacity, attendeesCount, waitlistCount }: ClubEvent): string | null {
  if (waitlistCount) return ` · ${waitlistCount} waiting`;
  if (!capacity || attendeesCount >= capacity) return null;
  return ` · ${counted(capacity - attendeesCount, 'place')} left`;
}
