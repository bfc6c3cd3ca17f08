import { describeError, useInvalidate } from '@guildhall/sdk';
import { Alert, Badge, Button, returnFocus, SearchField, Stack, useSettled } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { Attendee, ClubEvent } from '../../api/types';
import { attendeesOf } from '../attendeesOf';
import { PeopleList } from './PeopleList';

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

  function addButton({ user_id: userId, name }: Attendee): ReactNode {
    if (listed.has(userId)) return <Badge tone="success">On the list</Badge>;
    return (
      <span ref={returnFocus}>
        <Button
          size="sm"
          variant="accent"
          icon={<UserPlus />}
          aria-label={`Add ${name}`}
          pending={addition.isPending && addition.variables.body.userId === userId}
          onClick={() => addition.mutate({ params: { path: { id: event.id } }, body: { userId } })}
        >
          Add
        </Button>
      </span>
    );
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
      {people && (
        <PeopleList
          label="Matches"
          people={people}
          empty="Nobody by that name has an account here."
          action={addButton}
        />
      )}
    </Stack>
  );
}
