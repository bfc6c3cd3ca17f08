import { counted } from '@guildhall/rules/common/counted';
import { EmptyState, SearchField, Section } from '@guildhall/ui';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent } from '../../api/types';
import { DownloadButton } from '../../files/DownloadButton';
import { AddPerson } from '../moderation/AddPerson';
import { AnswerTallies } from './AnswerTallies';
import { GuestCards } from './GuestCards';
import { type Organised, OrganiserFrame } from './OrganiserFrame';

export function GuestsPage(): ReactNode {
  return (
    <OrganiserFrame name="Attendees">{(organised) => <Guests {...organised} />}</OrganiserFrame>
  );
}

function Guests({ event, guests }: Organised): ReactNode {
  const [search, setSearch] = useState('');
  const { attendees, waitlist } = guests;
  const isEmpty = attendees.length + waitlist.length === 0;
  const room = event.capacity ? `${counted(event.capacity, 'place')} in all.` : undefined;

  function givePlace(userId: number): Promise<unknown> {
    const params = { path: { id: event.id, userId } };
    return api.client.PUT('/zephyr/events/{id}/attendees/{userId}', { params });
  }

  return (
    <>
      <AnswerTallies questions={event.questions ?? []} attendees={attendees} />
      {!event.draft && !event.confirmed && (
        <AddPerson
          event={event}
          label="Add someone"
          hint="They get a place, even at a full event."
          add={givePlace}
        />
      )}
      {isEmpty ? (
        <EmptyState icon={<Users />} title="Nobody has signed up yet">
          Those who join show up here, with their answers.
        </EmptyState>
      ) : (
        <Section
          title={counted(attendees.length, 'attendee')}
          description={room}
          actions={<ExportButton event={event} />}
        >
          <SearchField
            label="Find a guest"
            placeholder="Name or seat"
            value={search}
            onChange={setSearch}
          />
          <GuestCards event={event} guests={attendees} search={search} />
        </Section>
      )}
      {waitlist.length > 0 && (
        <Section title={`${waitlist.length} waiting`}>
          <GuestCards event={event} guests={waitlist} search={search} isWaitlist />
        </Section>
      )}
    </>
  );
}

function ExportButton({ event: { id, date } }: { event: ClubEvent }): ReactNode {
  return (
    <DownloadButton
      name={`attendees-${date}.csv`}
      size="sm"
      fetchFile={(separator) =>
        api.client.GET('/zephyr/events/{id}/attendees.csv', {
          params: { path: { id }, query: { separator } },
          parseAs: 'blob',
        })
      }
    >
      Export CSV
    </DownloadButton>
  );
}
