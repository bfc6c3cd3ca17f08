import { counted } from '@guildhall/rules/common/counted';
import { Button, Cluster, Name, SearchField, Stack } from '@guildhall/ui';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Seat } from '../plan';

const SHOWN_MATCHES = 6;

/** So that `zoe` finds Zoë. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
}

/** A label that was typed in full comes first. */
function findSeats(seats: Seat[], typed: string): Seat[] {
  const wanted = plain(typed);
  if (!wanted) return [];
  const isExact = (seat: Seat): number => Number(plain(seat.label) === wanted);
  return seats
    .filter(
      ({ label, holder }) =>
        plain(label).startsWith(wanted) || (holder && plain(holder.name).includes(wanted)),
    )
    .sort((a, b) => isExact(b) - isExact(a));
}

function describeMatches(count: number): string {
  if (count === 0) return 'Nobody by that name has a seat, and no seat has that label.';
  const found = counted(count, 'match', 'matches');
  return count > SHOWN_MATCHES ? `The first ${SHOWN_MATCHES} of ${found}` : found;
}

interface SeatSearchProps {
  seats: Seat[];
  onFound(label: string): void;
}

export function SeatSearch({ seats, onFound }: SeatSearchProps): ReactNode {
  const [typed, setTyped] = useState('');
  const matches = findSeats(seats, typed);

  function pick(seat: Seat): void {
    setTyped('');
    onFound(seat.label);
  }

  function pickFirst(event: SyntheticEvent): void {
    event.preventDefault();
    if (matches[0]) pick(matches[0]);
  }

  return (
    <Stack as="form" role="search" gap={typed ? 2 : 0} onSubmit={pickFirst}>
      <SearchField label="Find a friend or a seat" value={typed} onChange={setTyped} />
      <small role="status">{typed.trim() && describeMatches(matches.length)}</small>
      <Cluster>
        {matches.slice(0, SHOWN_MATCHES).map((seat) => (
          <Button key={seat.id} variant="secondary" size="sm" onClick={() => pick(seat)}>
            <Name>{seat.holder ? `${seat.holder.name} · ${seat.label}` : seat.label}</Name>
          </Button>
        ))}
      </Cluster>
    </Stack>
  );
}
