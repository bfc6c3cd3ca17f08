import { describeError, useInvalidate } from '@guildhall/sdk';
import { Alert, Avatar, Badge, Button, SearchField, Stack, useSettled } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { attendeesOf } from '../attendeesOf';
import styles from './people.module.css';

export function WalkInSearch({ event }: { event: ClubEvent }): ReactNode {
  const invalidate = useInvalidate();
  const [text, setText] = useState('');
  const search = useSettled(text.trim());
  const matches = api.useQuery(
    'get',
    '/zephyr/people',
    { params: { query: { search } } },
    { enabled: search !== '', placeholderData: keepPreviousData },
  );
  const addition = api.useMutation('post', '/zephyr/events/{id}/attendees', {
    onSuccess: () => invalidate('/zephyr/events').then(() => setText('')),
  });
  const people = text && search ? matches.data?.people : undefined;
  const listed = new Set(attendeesOf(event).map(({ user_id }) => user_id));
  const error = addition.error ?? matches.error;

  function add(userId: number): void {
    addition.mutate({ params: { path: { id: event.id } }, body: { userId } });
  }

  return (
    <Stack gap={2}>
      <SearchField
        label="Add a walk-in"
        hideLabel={false}
        placeholder="Search by name"
        maxLength={100}
        value={text}
        onChange={setText}
      />
      {error && <Alert tone="danger">{describeError(error)}</Alert>}
      {people?.length === 0 && (
        <p role="status" className={styles.note}>
          Nobody by that name has an account here.
        </p>
      )}
      {people && people.length > 0 && (
        <ul aria-label="Matches" className={styles.people}>
          {people.map(({ user_id, name, username }) => (
            <li key={user_id}>
              <Avatar name={name} size={32} />
              <span className={styles.name}>
                {name} <small className={styles.note}>@{username}</small>
              </span>
              {listed.has(user_id) ? (
                <Badge tone="success">On the list</Badge>
              ) : (
                <Button
                  size="sm"
                  variant="accent"
                  icon={<UserPlus />}
                  aria-label={`Add ${name}`}
                  pending={addition.isPending && addition.variables.body.userId === user_id}
                  onClick={() => add(user_id)}
                >
                  Add
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </Stack>
  );
}
