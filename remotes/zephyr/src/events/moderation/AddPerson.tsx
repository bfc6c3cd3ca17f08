import { describeError, useInvalidate } from '@guildhall/sdk';
import { Alert, Badge, Button, returnFocus, SearchField, Stack } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Attendee, ClubEvent } from '../../api/types';
import { attendeesOf } from '../attendeesOf';
import { PeopleList, usePeople } from './PeopleList';

interface AddPersonProps {
  event: ClubEvent;
  label: string;
  hint?: string;
  add: (userId: number) => Promise<unknown>;
}

/** Finds anyone with an account, to put them on an event's list. */
export function AddPerson({ event, label, hint, add }: AddPersonProps): ReactNode {
  const invalidate = useInvalidate();
  const [text, setText] = useState('');
  const matches = usePeople(text);
  const addition = useMutation({
    mutationFn: add,
    onSuccess: () => invalidate('/zephyr/events').then(() => setText('')),
  });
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
          pending={addition.isPending && addition.variables === userId}
          onClick={() => addition.mutate(userId)}
        >
          Add
        </Button>
      </span>
    );
  }

  return (
    <Stack gap={2}>
      <SearchField
        label={label}
        hint={hint}
        hideLabel={false}
        placeholder="Search by name"
        maxLength={100}
        value={text}
        onChange={setText}
      />
      {Boolean(error) && <Alert tone="danger">{describeError(error)}</Alert>}
      {matches.people && (
        <PeopleList
          label="Matches"
          people={matches.people}
          empty="Nobody by that name has an account here."
          action={addButton}
        />
      )}
    </Stack>
  );
}
