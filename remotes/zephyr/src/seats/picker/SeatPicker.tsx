import { moderates } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { useSignedInUser } from '@guildhall/sdk';
import { BackLink, ButtonLink, Cluster, EmptyState, PageHeader, Stack } from '@guildhall/ui';
import { Pencil, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Link } from 'react-router';
import { areaOf } from '../map/grid';
import { type MapSeat, SeatMap, type SeatMapHandle } from '../map/SeatMap';
import { describeFree, type Plan, type Seat, seatsPath } from '../plan';
import { SeatBar } from './SeatBar';
import { SeatSearch } from './SeatSearch';

const HINT = 'Drag to look around and pinch to zoom, or move with the arrow keys. Enter chooses.';

function onMap({ label, x, y, blocked, taken, holder }: Seat, userId: number): MapSeat {
  const held = holder?.user_id === userId ? 'own' : 'taken';
  const empty = blocked ? 'blocked' : 'free';
  return { label, x, y, state: taken ? held : empty, name: holder?.name };
}

/** An event's plan, as attendees and onlookers see it. */
export function SeatPicker({ event, seats }: Plan): ReactNode {
  const mayDraw = moderates(useSignedInUser()) && !event.confirmed;
  const hasPlan = seats.length > 0;
  const path = seatsPath(event.id);
  const draw = mayDraw && (
    <ButtonLink as={Link} to={`${path}/edit`} variant="secondary" size="sm" icon={<Pencil />}>
      {hasPlan ? 'Edit Room' : 'Draw the Room'}
    </ButtonLink>
  );
  const links = (
    <Cluster justify="space-between">
      <BackLink as={Link} to={`/zephyr/events/${event.id}`}>
        Event
      </BackLink>
      {hasPlan && (
        <Cluster>
          {draw}
          <ButtonLink
            as={Link}
            to={`${path}/print`}
            variant="secondary"
            size="sm"
            icon={<Printer />}
          >
            Print
          </ButtonLink>
        </Cluster>
      )}
    </Cluster>
  );
  return (
    <>
      <PageHeader
        back={links}
        title={event.title}
        subtitle={hasPlan && `${formatDay(event.date)} · ${describeFree(seats)}`}
      />
      {hasPlan ? (
        <Room event={event} seats={seats} />
      ) : (
        <EmptyState illustration="empty" title="No seat plan yet" action={draw}>
          Seats can be picked here once the room is drawn.
        </EmptyState>
      )}
    </>
  );
}

function Room({ event, seats }: Plan): ReactNode {
  const userId = useSignedInUser().id;
  const map = useRef<SeatMapHandle>(null);
  const [chosenLabel, choose] = useState<string>();
  const mapSeats = useMemo(() => seats.map((seat) => onMap(seat, userId)), [seats, userId]);
  const floor = useMemo(() => areaOf(seats, 0.5), [seats]);
  const own = seats.find((seat) => seat.holder?.user_id === userId);
  const chosen = seats.find((seat) => seat.label === chosenLabel);

  function visit(label: string): void {
    choose(label);
    map.current?.visit(label);
  }

  return (
    <Stack gap={3}>
      <SeatSearch seats={seats} onFound={visit} />
      <SeatMap
        ref={map}
        seats={mapSeats}
        floor={floor}
        selected={new Set(chosen && [chosen.label])}
        opensAt={(own ?? seats.find((seat) => seat.taken) ?? seats[0])?.label}
        hint={HINT}
        onPress={choose}
      />
      <SeatBar event={event} seats={seats} own={own} chosen={chosen} onVisit={visit} />
    </Stack>
  );
}
