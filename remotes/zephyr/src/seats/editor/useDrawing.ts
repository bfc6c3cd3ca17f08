import { counted } from '@guildhall/rules/common/counted';
import { type DrawnSeat, refuseRoom } from '@guildhall/rules/zephyr/seats';
import { useToast } from '@guildhall/sdk';
import { type Form, useField } from '@guildhall/ui/form';
import { useState } from 'react';
import { type Labels, type Room, tidy } from './room';

const UNDO_STEPS = 100;

/** The room that is being drawn, with its selection and its history. */
export interface Drawing {
  room: Room;
  selected: Labels;
  selection: DrawnSeat[];
  /** Why the server refused the room. */
  error: string | null;
  select(labels: Iterable<string>): void;
  /** A room that breaks a rule is not taken over, and a toast says why. */
  change(room: Room): void;
  undo?(): void;
  redo?(): void;
}

function describeRoom(room: Room): string {
  const labels = room.slice(0, 12).map(({ label }) => label);
  const more = room.length > labels.length ? '…' : '';
  const blocked = room.filter((seat) => seat.blocked).length;
  return `${counted(room.length, 'seat')}, ${blocked} blocked\n${labels.join(', ')}${more}`;
}

export function useDrawing(form: Form<{ seats: Room }>): Drawing {
  const toast = useToast();
  const field = useField<{ seats: Room }, Room>(
    { form, name: 'seats', label: 'The room' },
    { describe: describeRoom },
  );
  const room = form.values.seats;
  const [labels, setLabels] = useState<Labels>(new Set());
  const [{ past, future }, setHistory] = useState<Record<'past' | 'future', Room[]>>({
    past: [],
    future: [],
  });
  const selection = room.filter(({ label }) => labels.has(label));
  const [previous, next] = [past.at(-1), future[0]];

  function show(shown: Room, before: Room[], after: Room[]): void {
    field.onChange(shown);
    setHistory({ past: before.slice(-UNDO_STEPS), future: after });
  }

  return {
    room,
    selection,
    selected: new Set(selection.map(({ label }) => label)),
    error: field.error,
    select: (chosen) => setLabels(new Set(chosen)),
    change(changed) {
      const tidied = tidy(changed);
      const refusal = refuseRoom(tidied);
      if (refusal) toast.error(`That does not fit. ${refusal.message}`);
      else show(tidied, [...past, room], []);
    },
    undo: previous && (() => show(previous, past.slice(0, -1), [room, ...future])),
    redo: next && (() => show(next, [...past, room], future.slice(1))),
  };
}
