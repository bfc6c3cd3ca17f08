import { describeError } from '@guildhall/sdk';
import { Alert, Pagination, ProgressBar, SearchField, Section, Stack } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { usePeople } from '../moderation/PeopleList';
import { CheckInButton, useDoorClock } from './checkIn';
import { GuestRow } from './GuestRow';
import type { Organised } from './OrganiserFrame';
import { findGuests, useGuestPage } from './useGuests';

/** The attendees to tick off. A search also finds those who wait, or never signed up. */
export function DoorList({ event, guests }: Organised): ReactNode {
  const [search, setSearch] = useState('');
  const clock = useDoorClock();
  const { attendees } = guests;
  const arrived = attendees.filter((guest) => guest.checkedInAt).length;
  // By name and not by arrival, so that no row moves under a thumb when another helper is quicker.
  const found = findGuests(attendees, search).sort((a, b) => a.name.localeCompare(b.name));
  const { shown, paging } = useGuestPage(found);
  const nextPlease = () => setSearch('');

  return (
    <Stack gap={3}>
      <ProgressBar
        label="Checked in"
        value={arrived}
        max={Math.max(1, attendees.length)}
        valueText={`${arrived} of ${attendees.length}`}
        tone="success"
      />
      <SearchField
        label="Find a guest"
        placeholder="Name or seat"
        maxLength={100}
        value={search}
        onChange={setSearch}
      />
      {found.length === 0 ? (
        <p role="status">
          {search
            ? 'Nobody by that name has a place.'
            : 'Nobody has a place yet. Search for a name to let someone in.'}
        </p>
      ) : (
        <Stack as="ul" gap={2} aria-label="Attendees">
          {shown.map((guest) => (
            <GuestRow
              key={guest.user_id}
              guest={guest}
              note={guest.checkedInAt && `Checked in ${clock(guest.checkedInAt)}`}
              actions={<CheckInButton event={event} person={guest} onCheckedIn={nextPlease} />}
            />
          ))}
        </Stack>
      )}
      <Pagination {...paging} />
      <Others event={event} guests={guests} search={search} onLetIn={nextPlease} />
    </Stack>
  );
}

interface OthersProps extends Organised {
  search: string;
  onLetIn: () => void;
}

function Others({ event, guests, search, onLetIn }: OthersProps): ReactNode {
  const { people = [], error } = usePeople(search);
  const placed = new Set(guests.attendees.map(({ user_id }) => user_id));
  const others = people.filter(({ user_id }) => !placed.has(user_id));
  if (error) return <Alert tone="danger">{describeError(error)}</Alert>;
  if (others.length === 0) return null;

  function standing(userId: number): string {
    const position = guests.waitlist.findIndex(({ user_id }) => user_id === userId) + 1;
    return position > 0 ? `No. ${position} on the waitlist` : 'Not signed up';
  }

  return (
    <Section title="Without a place">
      <Stack as="ul" gap={2}>
        {others.map((person) => (
          <GuestRow
            key={person.user_id}
            guest={person}
            note={standing(person.user_id)}
            actions={<CheckInButton event={event} person={person} admit onCheckedIn={onLetIn} />}
          />
        ))}
      </Stack>
    </Section>
  );
}
