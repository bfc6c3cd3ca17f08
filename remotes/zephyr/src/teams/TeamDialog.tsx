import { isolate } from '@guildhall/rules/common/text';
import { describeError, useSignedInUser } from '@guildhall/sdk';
import {
  Alert,
  Badge,
  Button,
  IconButton,
  returnFocus,
  SearchField,
  Stack,
  useSettled,
} from '@guildhall/ui';
import {
  DialogForm,
  type Form,
  SelectInput,
  TextInput,
  useField,
  useForm,
} from '@guildhall/ui/form';
import { keepPreviousData, useQueries } from '@tanstack/react-query';
import { UserPlus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import type { Team, Teammate } from '../api/types';
import { PeopleList } from '../events/moderation/PeopleList';
import { useFinishChange } from '../manage/useChanges';

const ROSTER_LIMIT = 100;

interface Entry {
  name: string;
  member_ids: number[];
  captain_id: number;
}

/** Starts a team, or edits one. */
export function TeamDialog({ team, onClose }: { team?: Team; onClose: () => void }): ReactNode {
  const user = useSignedInUser();
  const finish = useFinishChange(onClose);
  const me = {
    user_id: user.id,
    name: user.nickname ?? user.username,
    username: user.username,
    can_lead: true,
  };
  const [met, setMet] = useState<Teammate[]>([]);
  const members = team?.members ?? [me];
  const saved: Entry = {
    name: team?.name ?? '',
    member_ids: members.map(({ user_id }) => user_id),
    captain_id: team?.captain_id ?? user.id,
  };
  const form = useForm({
    draft: `zephyr.team.${team?.id ?? 'new'}`,
    saved,
    submit: ({ values: { name, member_ids }, changes }) =>
      team
        ? api.client.PATCH('/zephyr/teams/{id}', {
            params: { path: { id: team.id } },
            body: changes,
          })
        : api.client.POST('/zephyr/teams', { body: { name, member_ids } }),
    failure: 'Failed to save the team',
    onSaved: (_, { name }) => finish(`${isolate(name)} is saved.`),
  });
  const roster = usePeople(form.values.member_ids, [...members, ...met]);
  const leaders = roster.filter((person) => person.can_lead || person.user_id === saved.captain_id);

  return (
    <DialogForm
      form={form}
      title={team ? 'Edit team' : 'New team'}
      submitLabel={team ? 'Save' : 'Start Team'}
      onClose={onClose}
    >
      <TextInput form={form} name="name" label="Name" required limit={60} />
      <Roster form={form} roster={roster} onMeet={(person) => setMet([...met, person])} />
      {team && leaders.length > 1 && (
        <SelectInput
          form={form}
          name="captain_id"
          label="Captain"
          hint="Keeps the roster, and holds the weekly slots."
          options={leaders.map(({ user_id, name }) => ({ value: user_id, label: name }))}
        />
      )}
    </DialogForm>
  );
}

/** A draft holds only ids, so after a reload some names are fetched. */
function usePeople(ids: number[], known: Teammate[]): Teammate[] {
  const strangers = ids.filter((id) => !known.some(({ user_id }) => user_id === id));
  const profiles = useQueries({
    queries: strangers.map((id) =>
      api.queryOptions('get', '/user/{id}', { params: { path: { id } } }),
    ),
  });
  return ids.map((id) => {
    const username = profiles[strangers.indexOf(id)]?.data?.user.username ?? '';
    const stranger = { user_id: id, name: username || '…', username, can_lead: false };
    return known.find(({ user_id }) => user_id === id) ?? stranger;
  });
}

interface RosterProps {
  form: Form<Entry>;
  roster: Teammate[];
  onMeet: (person: Teammate) => void;
}

function Roster({ form, roster, onMeet }: RosterProps): ReactNode {
  const {
    value: ids,
    onChange,
    error,
  } = useField<Entry, number[]>(
    { form, name: 'member_ids', label: 'Roster' },
    {
      check: (all) =>
        all.length > ROSTER_LIMIT ? `A roster holds ${ROSTER_LIMIT} people at most.` : null,
      describe: (all) =>
        all
          .map((id) => roster.find(({ user_id }) => user_id === id)?.name ?? 'Someone new')
          .join(', '),
    },
  );
  const [text, setText] = useState('');
  const search = useSettled(text.trim());
  const matches = api.useQuery(
    'get',
    '/zephyr/teams/candidates',
    { params: { query: { search } } },
    { enabled: search !== '', placeholderData: keepPreviousData },
  );
  const found = text && search ? matches.data?.people : undefined;
  const problem = error ?? (matches.error && describeError(matches.error));

  function add(id: number): void {
    const person = found?.find(({ user_id }) => user_id === id);
    if (person) onMeet(person);
    onChange([...ids, id].sort((a, b) => a - b));
    setText('');
  }

  return (
    <Stack gap={2}>
      <SearchField
        label="Add a teammate"
        hideLabel={false}
        placeholder="Search by name"
        maxLength={100}
        value={text}
        onChange={setText}
      />
      {problem && <Alert tone="danger">{problem}</Alert>}
      {found && (
        <PeopleList
          label="Matches"
          people={found.filter(({ user_id }) => !ids.includes(user_id))}
          empty="Nobody else by that name has logged in here."
          action={({ user_id, name }) => (
            <span ref={returnFocus}>
              <Button
                size="sm"
                variant="accent"
                icon={<UserPlus />}
                aria-label={`Add ${name}`}
                onClick={() => add(user_id)}
              >
                Add
              </Button>
            </span>
          )}
        />
      )}
      <strong>On the team</strong>
      <PeopleList
        label="Roster"
        people={roster}
        empty="Nobody yet."
        action={({ user_id, name }) =>
          user_id === form.values.captain_id ? (
            <Badge tone="accent">Captain</Badge>
          ) : (
            <span ref={returnFocus}>
              <IconButton
                label={`Remove ${name}`}
                size="sm"
                icon={<X />}
                pending={false}
                onClick={() => onChange(ids.filter((id) => id !== user_id))}
              />
            </span>
          )
        }
      />
    </Stack>
  );
}
