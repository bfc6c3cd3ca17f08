import { Avatar, Name, useSettled } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { Attendee, ZephyrPerson } from '../../api/types';
import styles from './PeopleList.module.css';

/** The accounts that match what is being typed. `people` is missing while nothing is. */
export function usePeople(text: string): { people?: ZephyrPerson[]; error: unknown } {
  const search = useSettled(text.trim());
  const { data, error } = api.useQuery(
    'get',
    '/zephyr/people',
    { params: { query: { search } } },
    { enabled: search !== '', placeholderData: keepPreviousData },
  );
  return { people: text && search ? data?.people : undefined, error };
}

type Person = Attendee & { key?: string; username?: string };

interface PeopleListProps {
  label: string;
  people: Person[];
  /** Stands in for the list when there is nobody. */
  empty: string;
  action: (person: Person) => ReactNode;
}

export function PeopleList({ label, people, empty, action }: PeopleListProps): ReactNode {
  if (people.length === 0) {
    return (
      <p role="status" className={styles.note}>
        {empty}
      </p>
    );
  }
  return (
    <ul aria-label={label} className={styles.people}>
      {people.map((person) => (
        <li key={person.key ?? person.user_id}>
          <Avatar src={person.profile_picture} name={person.name} size={32} pixelated />
          <span className={styles.name}>
            <Name>{person.name}</Name>{' '}
            {person.username && (
              <small className={styles.note}>
                @<Name>{person.username}</Name>
              </small>
            )}
          </span>
          {action(person)}
        </li>
      ))}
    </ul>
  );
}
