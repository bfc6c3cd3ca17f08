import { lostSeats } from '@guildhall/rules/zephyr/seats';
import { ApiError, useInvalidate, useToast } from '@guildhall/sdk';
import { type Form, useForm } from '@guildhall/ui/form';
import { useRef, useState } from 'react';
import { api } from '../../api/api';
import { type Plan, SEATS_CALL, type Seat } from '../plan';
import { drawingOf, merge, type Room } from './room';

interface RoomForm {
  form: Form<{ seats: Room }>;
  /** The taken seats that a save would remove or block, while the organiser is asked about them. */
  unseating: Seat[] | null;
  answer(agrees: boolean): void;
}

const isRoom = (value: unknown): value is Room => Array.isArray(value);

export function useRoomForm({ event, seats }: Plan): RoomForm {
  const toast = useToast();
  const invalidate = useInvalidate();
  const [unseating, setUnseating] = useState<Seat[] | null>(null);
  const unseat = useRef<number[]>([]);

  function save(room: Room, base: unknown): Promise<unknown> {
    return api.client.PUT(SEATS_CALL, {
      params: { path: { id: event.id } },
      body: { seats: room, unseat: unseat.current, expected: { seats: base } },
    });
  }

  const form = useForm({
    draft: `zephyr.seats.${event.id}`,
    saved: { seats: drawingOf(seats) },
    async submit({ values, changes }) {
      const base = changes.expected?.seats;
      try {
        await save(values.seats, base);
      } catch (error) {
        // To a form a list is one field, but two organisers in two corners of a room both get their way.
        const theirs = error instanceof ApiError && error.details.conflicts?.seats;
        const both = isRoom(base) && isRoom(theirs) && merge(base, values.seats, theirs);
        if (!both) throw error;
        await save(both, theirs);
      }
    },
    failure: 'Failed to save the room',
    onSaved() {
      toast.success('The room is saved.');
      return invalidate(SEATS_CALL, '/zephyr/seat-plans', '/zephyr/rooms');
    },
  });

  function askOrSubmit(): void {
    const taken = lostSeats(seats, form.values.seats).filter((seat) => seat.taken);
    unseat.current = [];
    if (taken.length > 0) setUnseating(taken);
    else form.submit();
  }

  return {
    form: { ...form, submit: askOrSubmit },
    unseating,
    answer(agrees) {
      setUnseating(null);
      if (!agrees || !unseating) return;
      unseat.current = unseating.flatMap(({ holder }) => holder?.user_id ?? []);
      form.submit();
    },
  };
}
