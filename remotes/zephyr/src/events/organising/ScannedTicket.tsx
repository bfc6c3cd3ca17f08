import { ApiError } from '@guildhall/sdk';
import { Alert, Card, Loaded, Name, Stack } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import type { ZephyrPerson } from '../../api/types';
import { AnswerList } from '../AnswerList';
import { CheckInButton, useDoorClock } from './checkIn';
import type { Organised } from './OrganiserFrame';

/** Opening a link checks nobody in, since anyone can send one: the helper sees the name, and taps. */
export function ScannedTicket({ ticket, ...organised }: Organised & { ticket: string }): ReactNode {
  const query = api.useQuery('get', '/zephyr/events/{id}/tickets/{ticket}', {
    params: { path: { id: organised.event.id, ticket } },
  });
  if (query.error instanceof ApiError && [400, 404].includes(query.error.status)) {
    return (
      <Alert tone="danger" title="This is not a ticket for this event">
        Ask for their name, and search for it below.
      </Alert>
    );
  }
  return (
    <Loaded query={query} height={180} compact>
      {(holder) => <Holder {...organised} holder={holder} />}
    </Loaded>
  );
}

function Holder({ event, guests, holder }: Organised & { holder: ZephyrPerson }): ReactNode {
  const clock = useDoorClock();
  const guest = guests.attendees.find(({ user_id }) => user_id === holder.user_id);
  const arrival = guest?.checkedInAt;
  const standing = guest ? 'On the list' : 'No longer has a place';
  const awaitedTone = guest ? 'accent' : 'warning';

  return (
    <Card as="section" aria-label="Scanned ticket" tone={arrival ? 'success' : awaitedTone}>
      <Stack gap={3}>
        <div>
          <h2>
            <Name>{holder.name}</Name>
          </h2>
          <p role="status">
            {arrival ? `Checked in ${clock(arrival)}` : standing}
            {guest?.seat && (
              <>
                {' · Seat '}
                <Name>{guest.seat}</Name>
              </>
            )}
          </p>
        </div>
        <div>
          <CheckInButton event={event} person={guest ?? holder} admit={!guest} large />
        </div>
        {guest && <AnswerList questions={event.questions ?? []} answers={guest.answers} />}
      </Stack>
    </Card>
  );
}
