import { formatDay } from '@guildhall/rules/common/calendar';
import { refuseCheckIn } from '@guildhall/rules/zephyr/events';
import { EmptyState } from '@guildhall/ui';
import { DoorClosed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useMoment } from '../timing';
import { DoorList } from './DoorList';
import { type Organised, OrganiserFrame } from './OrganiserFrame';
import { ScannedTicket } from './ScannedTicket';

const HOW = "Point your phone's camera at an attendee's ticket, or search for their name.";

export function DoorPage(): ReactNode {
  return <OrganiserFrame name="Door">{(organised) => <Door {...organised} />}</OrganiserFrame>;
}

function Door({ event, guests }: Organised): ReactNode {
  const moment = useMoment();
  const ticket = useSearchParams()[0].get('ticket');

  if (event.confirmed) {
    return (
      <EmptyState icon={<DoorClosed />} title="The door has closed">
        This event has been confirmed. The list of attendees shows who was checked in.
      </EmptyState>
    );
  }
  if (event.draft || refuseCheckIn(event, moment)) {
    const when = event.draft ? 'once it is published' : `on ${formatDay(event.date)}`;
    return (
      <EmptyState icon={<DoorClosed />} title={`Check-in opens ${when}`}>
        {HOW} Several helpers can work at once.
      </EmptyState>
    );
  }
  return (
    <>
      {ticket ? <ScannedTicket event={event} guests={guests} ticket={ticket} /> : <p>{HOW}</p>}
      <DoorList event={event} guests={guests} />
    </>
  );
}
